import { recordSounds, setHidden } from '@igroteka/dev-kit/checks';
import { expect, test } from '@igroteka/dev-kit/fixtures';
import { around, sum } from '../src/solver/testing/boards.ts';
import {
  begin, BOARDS, cell, chooseLevel,
  expectCell, expectPicture, figure, flag, indexesOf, lose, LOST, minesLeft,
  picture, play, press, pressFolded, savedLayout, stopClock, switchSetting, visit, win, WON,
} from './testing/field.ts';

async function expectBesideBoard(page, message) {
  const card = page.locator('section', { hasText: message });
  await expect(card).toBeInViewport();
  await expect.poll(async () => {
    const [one, other] = [await card.boundingBox(), await page.getByRole('grid').boundingBox()];
    return one.x >= other.x + other.width || one.y >= other.y + other.height;
  }).toBe(true);
}

test('the page has an empty body, and starts with 10x10 and 10 mines among three levels', async ({ page, request }) => {
  expect(await (await request.get('/minesweeper/')).text()).toMatch(/<body>\s*<\/body>/);
  await visit(page);
  await expect(page.getByRole('grid')).toHaveAccessibleName('Поле 10 на 10, 10 мин');
  for (const [level, width, height, mines] of [['Средний', 16, 16, 40], ['Трудный', 30, 16, 99], ['Лёгкий', 10, 10, 10]]) {
    await chooseLevel(page, level);
    await expectPicture(page, new RegExp(`^(#{${width}} ){${height - 1}}#{${width}}$`));
    await expect(minesLeft(page)).toHaveText(String(mines));
    await begin(page);
    expect(sum(await savedLayout(page))).toBe(mines);
  }
});

test('a click shows the count of neighbouring mines, and an empty cell opens up to the numbers', async ({ page }) => {
  await play(page, '*..../...../...../..*../....*', 1);
  await expectPicture(page, '#1### ##### ##### ##### #####');
  await cell(page, 4).click();
  await expectPicture(page, '#1000 #1000 #1110 ###21 #####');
  await expect(cell(page, 18)).toHaveText('2');
});

for (const mode of ['no-guess', 'classic']) {
  test(`the first click of a ${mode} game always opens an area, even on a crowded field`, async ({ page }) => {
    await visit(page, '?level=8x8x20');
    if (mode === 'classic') await switchSetting(page, 'Без угадывания');
    for (const first of [0, 27, 63]) {
      await press(page, 'Новая игра');
      await begin(page, first);
      expect(await indexesOf(page, ':not([data-cell="covered"])'))
        .toEqual(expect.arrayContaining(around({ width: 8, height: 8 }, first)));
    }
  });
}

test('a covered cell\'s markup is the same with a mine under it as without', async ({ page }) => {
  const markup = [];
  for (const board of ['*.*../..*../...../...../.....', '.**../..*../...../...../.....']) {
    await page.goto(`/minesweeper/?save=${markup.length}&board=${board}`);
    await expect(page.getByRole('gridcell')).toHaveCount(25);
    await cell(page, 24).click();
    markup.push(await page.getByRole('grid').innerHTML());
  }
  expect(markup[0]).toBe(markup[1]);
});

test('a right click sets and removes a flag, which guards its cell and counts against the mines', async ({ page }) => {
  await play(page, BOARDS.wall, 24);
  await flag(page, 1);
  await expect(minesLeft(page)).toHaveText('1');
  await cell(page, 1).click();
  await expectPicture(page, '#F### 11211');
  await flag(page, 1);
  await expectCell(page, 1, 'covered');
  await expect(minesLeft(page)).toHaveText('2');
});

test('question marks are optional, and neither count as flags nor guard a cell', { tag: '@slow' }, async ({ page }) => {
  await play(page, BOARDS.wall, 24);
  await switchSetting(page, 'Знаки вопроса');
  for (const look of ['flag', 'question', 'covered', 'flag', 'question']) {
    await flag(page, 0);
    await expectCell(page, 0, look);
  }
  await expect(minesLeft(page)).toHaveText('2');
  await cell(page, 0).click();
  await expectCell(page, 0, '1');
});

test('opening every safe cell wins, with a speed player’s figures beside the board', async ({ page }) => {
  await stopClock(page);
  await play(page, BOARDS.wall);
  await switchSetting(page, 'Игра на скорость');
  await cell(page, 24).click();
  await cell(page, 0).click();
  await flag(page, 1);
  await page.clock.runFor(3210);
  await cell(page, 2).click();
  await cell(page, 4).click();
  await expectBesideBoard(page, WON);
  await expectPicture(page, '1F2F1 11211');
  await expect(minesLeft(page)).toHaveText('0');
  await expect(page.locator('.result-time > b')).toHaveText('3,21 с');
  const figures = {
    '3BV': '4', '3BV/с': '1,25', Клики: '5', Эффективность: '80%',
  };
  for (const [name, value] of Object.entries(figures)) {
    await expect(figure(page, name)).toHaveText(value);
  }
  await page.setViewportSize({ width: 320, height: 568 });
  await page.clock.resume();
  await expectBesideBoard(page, WON);
});

test('opening a mine loses, shows the mines and the wrong flags, and takes no more moves', async ({ page }) => {
  await play(page, '*.*.*/...../...../...../.....', 24);
  await flag(page, 0);
  await flag(page, 1);
  await cell(page, 2).click();
  await expectBesideBoard(page, LOST);
  await cell(page, 3).click();
  await flag(page, 0);
  await expectPicture(page, 'F!X#* 12121');
  await page.setViewportSize({ width: 320, height: 568 });
  await expectBesideBoard(page, LOST);
});

test('the seconds run from the first click to the last', async ({ page }) => {
  await stopClock(page);
  await play(page, BOARDS.corner);
  await flag(page, 1);
  await page.clock.runFor(5000);
  await expect(page.getByRole('timer')).toHaveText('0');
  await cell(page, 24).click();
  await page.clock.runFor(3000);
  await expect(page.getByRole('timer')).toHaveText('3');
  await cell(page, 0).click();
  await page.clock.runFor(5000);
  await expect(page.getByRole('timer')).toHaveText('3');
});

for (const [cause, pause, resume] of [
  ['a pause', (page) => press(page, 'Пауза'), (page) => press(page, 'Продолжить')],
  ['a hidden tab', (page) => setHidden(page, true), (page) => setHidden(page, false)],
]) {
  test(`${cause} stops the clock and covers the board`, async ({ page }) => {
    await stopClock(page);
    await play(page, BOARDS.wall, 24);
    await page.clock.runFor(2000);
    await pause(page);
    await expect(cell(page, 7)).toBeHidden();
    await page.clock.runFor(60_000);
    await resume(page);
    await page.clock.runFor(1000);
    await expect(cell(page, 7)).toBeVisible();
    await expect(page.getByRole('timer')).toHaveText('3');
  });
}

test('opening, flagging, winning and losing each have their own sound, and mute silences them', async ({ page }) => {
  const sounds = await recordSounds(page);
  await play(page, BOARDS.wall, 24);
  // A sound that comes late is dropped, and on a busy machine the very first one may.
  await expect(async () => {
    await flag(page, 3);
    expect(await sounds()).not.toEqual([]);
  }).toPass();
  await cell(page, 0).click();
  await expect.poll(async () => (await sounds()).at(-1).seconds).toBeLessThan(0.1);
  const heard = [(await sounds()).at(-1)];
  for (const move of [
    () => flag(page, 4),
    () => cell(page, 1).click(),
    async () => {
      await pressFolded(page, 'Вернуть ход');
      await cell(page, 2).click();
      await flag(page, 4);
      await cell(page, 4).click();
      await expect.poll(async () => (await sounds()).at(-1).seconds).toBeGreaterThan(0.5);
    },
  ]) {
    await move();
    await expect.poll(async () => (await sounds()).at(-1)).not.toEqual(heard.at(-1));
    heard.push((await sounds()).at(-1));
  }
  expect(new Set(heard.map(({ seconds }) => seconds)).size).toBe(4);
  expect(heard.every(({ peak }) => peak > 0.05 && peak <= 1)).toBe(true);

  const { length } = await sounds();
  await press(page, 'Звук');
  await press(page, 'Новая игра');
  await begin(page);
  await lose(page);
  expect(await sounds()).toHaveLength(length);
});

test('«Новая игра» works in play, in a pause, over a hint and after either ending, without a reload', { tag: '@slow' }, async ({ page }) => {
  await visit(page, '?level=medium');
  await page.evaluate(() => { window.isSamePage = true; });
  for (const reach of [() => undefined, () => press(page, 'Пауза'), () => press(page, 'Подсказка'), win, lose]) {
    await begin(page);
    await reach(page);
    await press(page, 'Новая игра');
    await expectPicture(page, /^[# ]+$/);
    await expect(page.getByRole('timer')).toHaveText('0');
    await expect(page.locator('.card')).toHaveCount(0);
  }
  expect(await page.evaluate(() => window.isSamePage)).toBe(true);
});

test('a reload resumes the game exactly', async ({ page }) => {
  await stopClock(page);
  await play(page, BOARDS.meadow, 0);
  await flag(page, 26);
  await page.clock.runFor(7000);
  const before = await picture(page);
  await page.reload();
  await expectPicture(page, before);
  await expect(page.getByRole('timer')).toHaveText('7');
  await expect(minesLeft(page)).toHaveText('9');
});

test('a reload keeps an ending too, though the address names a fresh board', async ({ page }) => {
  await play(page, BOARDS.wall, 24, 1);
  await page.reload();
  await expect(page.getByText(LOST)).toBeVisible();
  await expect(page.locator('.result > p')).toHaveText(/./);
});

test('the language switch rewords the current game', { tag: '@slow' }, async ({ page }) => {
  await play(page, BOARDS.corner, 24, 0);
  await press(page, 'EN: English');
  await expect(page.getByText('Hooray! You won!')).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('lang', 'en');
  await expect(cell(page, 0)).toHaveAccessibleName('Row 1, column 1: 1');
});
