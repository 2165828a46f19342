import { expect, test } from '@igroteka/dev-kit/fixtures';
import { apart, logo, sampleScreen } from './testing/photos.ts';
import {
  button, choose, handOver, MIXED, open, readBoard,
} from './testing/puzzle.ts';

const numbered = (page) => page.locator('[data-tile] b').filter({ visible: true }).allTextContents()
  .then((numbers) => numbers.map(Number).sort((a, b) => a - b));

test('only the tiles that look alike are numbered, at whatever size the picture is cut', { tag: '@slow' }, async ({ page }) => {
  await open(page, { board: MIXED });
  await handOver(page, 'drop', await logo(page));
  await button(page, 'Готово').click();
  await expect.poll(() => numbered(page)).toEqual([1, 2, 3, 4, 5, 8, 9, 12, 13, 14, 15]);
  await page.getByRole('combobox', { name: 'Размер поля' }).selectOption('3');
  await expect.poll(() => numbered(page)).toEqual([]);
});

test('tiles are coloured by fringe, by rows or by grids', { tag: '@slow' }, async ({ page }) => {
  /** For each tile in order, the first tile of its colour, as seen on the screen. */
  async function groups() {
    const [board, colours] = [await readBoard(page), await sampleScreen(page.locator('.well'), 20)];
    // Below the number.
    const faces = board.slice(1).map((_, tile) => board.indexOf(tile + 1))
      .map((cell) => colours[(Math.floor(cell / 4) * 5 + 4) * 20 + (cell % 4) * 5 + 2]);
    return faces.map((face) => faces.findIndex((other) => apart(face, other) < 30) + 1).join(' ');
  }
  await open(page, { board: MIXED });
  expect(await groups()).toBe('1 1 1 1 1 6 6 6 1 6 11 11 1 6 11');
  for (const [scheme, expected] of [['Ряды', '1 1 1 1 5 5 5 5 9 9 9 9 13 13 13'], ['Блоки', '1 1 3 3 1 1 3 3 9 9 11 11 9 9 11']]) {
    await choose(page, 'Настройки');
    await button(page, scheme).click();
    await page.keyboard.press('Escape');
    await page.mouse.move(0, 0);
    await expect.poll(groups).toBe(expected);
  }
});
