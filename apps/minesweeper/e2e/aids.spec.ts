// The settings that players of other Minesweepers ask for.
import { expect, test } from '@igroteka/dev-kit/fixtures';
import {
  begin, BOARDS, cell, expectPicture, flag, indexesOf, lose, minesLeft, openMenuItem, play, press,
  savedLayout, seedChance, switchSetting, visit, win,
} from './testing/field.ts';

const TURF = 'rgb(98, 187, 146)';
const face = (page) => page.locator('[data-face]');

test('«Классика» is fetched only when chosen, and is there from the first frame', { tag: '@slow' }, async ({ page }) => {
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  await page.addInitScript(() => {
    window.colours = new Set();
    new MutationObserver(() => {
      const first = document.querySelector('[data-cell="covered"]');
      if (first) window.colours.add(getComputedStyle(first).backgroundColor);
    }).observe(document, { childList: true, subtree: true });
  });
  const colours = () => page.evaluate(() => [...window.colours]);
  await visit(page);
  const classic = (await openMenuItem(page, 'Настройки')).getByRole('switch', { name: 'Классика' });
  expect([await colours(), fetched.filter((url) => url.includes('classic'))]).toEqual([[TURF], []]);
  await classic.click();
  await expect(face(page)).toBeAttached();
  await page.reload();
  await expect(face(page)).toBeVisible();
  expect(await colours()).toEqual(['rgb(195, 195, 195)']);
});

test('the face follows the game and starts the next; the setting outranks the address', { tag: '@slow' }, async ({ page }) => {
  await visit(page, '?skin=classic');
  await cell(page, 0).hover();
  await page.mouse.down();
  await expect(face(page)).toHaveAttribute('data-face', 'tense');
  await page.mouse.up();
  await expect(cell(page, 0)).toHaveAttribute('data-cell', '0');
  await flag(page, (await savedLayout(page)).lastIndexOf(1));
  await expect(minesLeft(page)).toHaveText('9');
  await lose(page);
  await expect(face(page)).toHaveAttribute('data-face', 'lost');
  await face(page).click();
  await expect(face(page)).toHaveAttribute('data-face', 'calm');
  await begin(page);
  await win(page);
  await expect(face(page)).toHaveAttribute('data-face', 'won');
  await switchSetting(page, 'Классика');
  await page.reload();
  await expect(page.getByRole('timer')).toBeVisible();
  await expect(face(page)).toBeHidden();
});

test('a number is dimmed with all its flags, and marked with too many', { tag: '@slow' }, async ({ page }) => {
  await play(page, BOARDS.wall, 24);
  const marked = () => Promise.all(['full', 'over'].map((count) => indexesOf(page, `[data-flags="${count}"]`)));
  await flag(page, 1);
  await switchSetting(page, 'Приглушать готовые цифры');
  await expect.poll(marked).toEqual([[5, 6], []]);
  await flag(page, 2);
  await expect.poll(marked).toEqual([[5, 7, 8], [6]]);
  await switchSetting(page, 'Приглушать готовые цифры');
  await expect.poll(marked).toEqual([[], []]);
  await expectPicture(page, /^#FF##/);
});

test('the records mark a win in which a number planted flags', { tag: '@slow' }, async ({ page }) => {
  await seedChance(page);
  await visit(page, '?level=medium');
  await switchSetting(page, 'Флажки нажатием на цифру');
  await begin(page);
  for (const number of await indexesOf(page, ':not([data-cell="covered"], [data-cell="0"])')) {
    await cell(page, number).click();
  }
  await expect(minesLeft(page)).not.toHaveText('40');
  await win(page);
  await press(page, 'Рекорды');
  await expect(page.getByRole('dialog')).toContainText('с автофлажками');
});
