// Embeds in several posts of one site, which share a save and yet must each show what they ask for.
import { expect } from '@igroteka/dev-kit/fixtures';
import { plantStored } from '@igroteka/dev-kit/storage';
import {
  button, cell, GEM_PUZZLE, hasWon, MINESWEEPER,
} from './testing/games.ts';
import { frameOf, snippet, test } from './testing/host.ts';
import { sampleOf } from './testing/samples.ts';

const WHITE_LOGO = '<svg xmlns="http://www.w3.org/2000/svg" width="300" height="300"><circle cx="150" cy="150" r="120" fill="#fff"/></svg>';
const sendLogo = (route) => route.fulfill({ body: WHITE_LOGO, contentType: 'image/svg+xml' });
const tiles = (page) => frameOf(page).locator('[data-tile]');

test('a fixed board’s game of an older release goes on, though another post is opened first', async ({ page, site }) => {
  const open = async (attributes) => {
    await page.goto('/blank');
    await page.setContent(snippet(`${site.url}/minesweeper/`, MINESWEEPER, attributes));
  };
  await plantStored(page, sampleOf(MINESWEEPER, 'v1'));
  await open({ board: '*...../....../....../....../......' });
  await expect(frameOf(page).locator('[data-cell="covered"]')).toHaveCount(30);
  await open(MINESWEEPER.attributes);
  await MINESWEEPER.hasMoved(frameOf(page));
  await open({});
  await expect(cell(frameOf(page), 80)).toBeVisible();
  await open(MINESWEEPER.attributes);
  await MINESWEEPER.hasMoved(frameOf(page));
});

test('each picture keeps its own game', async ({ page, host, embed }) => {
  await page.route('**/logo-*.svg', sendLogo);
  const post = (name) => host.open(embed(GEM_PUZZLE, { ...GEM_PUZZLE.attributes, 'picture-src': `/logo-${name}.svg` }));
  await post('a');
  await GEM_PUZZLE.move(frameOf(page));
  await post('b');
  await GEM_PUZZLE.move(frameOf(page));
  await GEM_PUZZLE.finish(frameOf(page));
  await hasWon(frameOf(page));
  await post('a');
  await GEM_PUZZLE.hasMoved(frameOf(page));
  await expect(frameOf(page).getByText('Ура!')).toHaveCount(0);
});

test('old posts’ untouched games leave the host’s storage', { tag: '@slow' }, async ({ page, host, embed }) => {
  const gameKeys = () => page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes(':game~')));
  await host.open(embed(GEM_PUZZLE, { picture: 'forest' }));
  await expect.poll(gameKeys).toHaveLength(1);
  await page.evaluate(([key]) => {
    for (let post = 0; post < 40; post += 1) localStorage.setItem(key + post, localStorage[key]);
  }, await gameKeys());
  await host.open(embed(GEM_PUZZLE, { picture: 'forest' }));
  await expect.poll(gameKeys).toHaveLength(31);
});

test('under minimal controls the owner’s attributes hold', { tag: '@slow' }, async ({ page, host, embed }) => {
  const frame = frameOf(page);
  await host.open(embed(GEM_PUZZLE, { size: 5 }));
  await frame.locator('[data-tile].movable, .movable [data-tile]').first().click();
  await host.open(embed(GEM_PUZZLE, { size: 3, controls: 'minimal' }));
  await expect(tiles(page)).toHaveCount(8);
  await host.open(embed(GEM_PUZZLE, { size: 5 }));
  await expect(tiles(page)).toHaveCount(24);
  await expect(frame.getByRole('alert')).toHaveCount(0);

  await host.open(`<div style="width: 680px">${embed(MINESWEEPER, { mode: 'daily', controls: 'minimal' })}</div>`);
  await expect(frame.getByText('Начните с жёлтой клетки')).toBeInViewport();
  for (let game = 0; game < 2; game += 1) {
    await frame.getByRole('gridcell', { name: /начните отсюда/ }).click();
    await button(frame, 'Новая игра').click();
  }
  await expect.poll(() => host.heard('start')).toMatchObject(Array(2).fill({ category: 'daily' }));
  await host.open(`<div style="width: 680px">${embed(MINESWEEPER, { level: 'hard', controls: 'minimal' })}</div>`);
  for (const corner of [0, 479]) await expect(cell(frame, corner)).toBeInViewport({ ratio: 0.99 });
  await host.open(embed(MINESWEEPER, { controls: 'minimal' }));
  await expect(frame.locator('[data-cell]')).toHaveCount(100);
});

test('a minimal school cannot be left', { tag: '@slow' }, async ({ page, host, embed }) => {
  const frame = frameOf(page);
  await host.open(embed(MINESWEEPER, { mode: 'school', controls: 'minimal' }));
  await frame.locator('.card.lesson').click();
  await expect(button(frame, 'Закрыть урок')).toHaveCount(0);
  for (const key of ['Escape', 'F2']) {
    await page.keyboard.press(key);
    await expect(frame.locator('.card.lesson')).toBeVisible();
    await expect(button(frame, 'Закрыть урок')).toHaveCount(0);
  }
});

test('a daily post offers the new day’s board over yesterday’s unfinished one', { tag: '@slow' }, async ({ page, host, embed }) => {
  const frame = frameOf(page);
  await page.clock.install({ time: new Date('2026-03-02T12:00') });
  await host.open(embed(MINESWEEPER, { mode: 'daily' }));
  const start = frame.getByRole('gridcell', { name: /начните отсюда/ });
  await start.click();
  await expect(start).toHaveCount(0);
  await page.clock.setSystemTime(new Date('2026-03-03T12:00'));
  await host.open(embed(MINESWEEPER, { mode: 'daily' }));
  await expect(frame.getByRole('alert')).toContainText('Новая задача дня');
  await expect(start).toHaveCount(0);
  await button(frame, 'Играть').click();
  await expect(start).toBeVisible();
});

test('in a minimal daily post that stayed open overnight, a new game is the new day’s board', { tag: '@slow' }, async ({ page, host, embed }) => {
  await page.clock.install({ time: new Date('2027-01-04T12:00') });
  await host.open(embed(GEM_PUZZLE, { mode: 'daily', controls: 'minimal' }));
  await expect(tiles(page)).toHaveCount(8);
  await frameOf(page).locator('.movable').first().click();
  await page.clock.setSystemTime(new Date('2027-01-05T08:00'));
  await button(frameOf(page), 'Новая игра').click();
  await expect(tiles(page)).toHaveCount(15);
});

test('a slow picture shows a sign and no board, and a white logo gets a dark ground', { tag: '@slow' }, async ({ page, host, embed }) => {
  const asked = new Promise((resolve) => { page.route('**/logo.svg', resolve); });
  await host.open(embed(GEM_PUZZLE, { 'picture-src': '/logo.svg', controls: 'minimal' }));
  await expect(frameOf(page).getByText('Загрузка…')).toBeVisible();
  await expect(tiles(page).first()).toBeHidden();
  await sendLogo(await asked);
  await expect(tiles(page).first()).toBeVisible();
  const [corner, middle] = await frameOf(page).locator('img[src^="blob:"]').evaluate(async (image) => {
    await image.decode();
    const canvas = new OffscreenCanvas(9, 9).getContext('2d');
    canvas.drawImage(image, 0, 0, 9, 9);
    return [0, 4].map((at) => canvas.getImageData(at, at, 1, 1).data[1]);
  });
  expect([corner < 90, middle > 240]).toEqual([true, true]);
});

test('a transparent game follows a host that turns dark unseen, or colours only its paragraphs', { tag: '@slow' }, async ({ page, host, embed }) => {
  const html = frameOf(page).locator('html');
  await host.open(`<style>.dark { background: linear-gradient(#000, #123) } .dark p { color: #eee }</style>
    <p>Text</p><div id="box">${embed(MINESWEEPER, { background: 'transparent' })}</div>`);
  await expect.poll(() => host.heard('ready')).toHaveLength(1);
  await expect(html).toHaveAttribute('data-theme', 'light');
  await page.evaluate('box.hidden = true; box.offsetWidth; document.body.className = "dark"; box.offsetWidth; box.hidden = false');
  await expect(html).toHaveAttribute('data-theme', 'dark');
});
