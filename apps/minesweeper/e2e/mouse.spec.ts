import { expect, test } from '@igroteka/dev-kit/fixtures';
import {
  begin, BOARDS, cell, centreOf, expectCell, expectPicture, flag, indexesOf, LOST, picture, play,
  press, pressFolded, visit, WON,
} from './testing/field.ts';

const CHORDS = {
  'a click on a number': ['left'],
  'both buttons': ['left', 'right'],
  'both buttons, the right one first': ['right', 'left'],
  'the middle button': ['middle'],
};

const pressedCells = (page) => indexesOf(page, '[data-pressed]');
const cellWidth = async (page) => (await cell(page, 0).boundingBox()).width;

for (const [way, buttons] of Object.entries(CHORDS)) {
  test(`a chord by ${way} shows its preview, and opens only with the right count of flags`, async ({ page }) => {
    async function chord(preview) {
      await cell(page, 6).hover();
      for (const button of buttons) await page.mouse.down({ button });
      expect(await pressedCells(page)).toEqual(preview);
      for (const button of buttons) await page.mouse.up({ button });
      expect(await pressedCells(page)).toEqual([]);
    }
    await play(page, BOARDS.wall, 24);
    await chord([0, 1, 2]);
    await flag(page, 0);
    await flag(page, 1);
    await chord([2]);
    await expectPicture(page, 'FF### 11211');
    await flag(page, 0);
    await chord([0, 2]);
    await expectPicture(page, '1F2## 11211');
  });
}

test('a chord around a wrong flag sets off the mine', async ({ page }) => {
  await play(page, BOARDS.wall, 24);
  await flag(page, 0);
  await cell(page, 5).click();
  await expect(page.getByText(LOST)).toBeVisible();
  await expectPicture(page, '!X#*# 11211');
});

test('a cell opens where the button is let go, and nowhere if that is off the field', { tag: '@slow' }, async ({ page }) => {
  await play(page, BOARDS.wall, 24);
  await cell(page, 1).hover();
  await page.mouse.down();
  await page.mouse.move(5, 400);
  await page.mouse.up();
  await cell(page, 1).hover();
  await page.mouse.down();
  await cell(page, 2).hover();
  expect(await pressedCells(page)).toEqual([2]);
  await page.mouse.up();
  await expectPicture(page, '##2## 11211');
});

test('a big field zooms by buttons and by the wheel, and a drag pans it without opening a cell', { tag: '@slow' }, async ({ page }) => {
  await visit(page, '?level=60x60x700');
  await begin(page, 122);
  const [before, width] = [await picture(page), await cellWidth(page)];
  await press(page, 'Мельче');
  expect(await cellWidth(page)).toBeLessThan(width);
  await page.mouse.move(800, 500);
  await page.keyboard.down('Control');
  await page.mouse.wheel(0, -200);
  await page.keyboard.up('Control');
  await expect.poll(() => cellWidth(page)).toBeGreaterThan(width);

  const from = await centreOf(page, 0);
  await page.mouse.down();
  await page.mouse.move(700, 450, { steps: 4 });
  await page.mouse.up();
  expect(await centreOf(page, 0)).toEqual({ x: from.x - 100, y: from.y - 50 });
  expect(await picture(page)).toBe(before);
});

test('one click opens all of 100x100, out to its furthest row', { tag: '@slow' }, async ({ page }) => {
  await visit(page, '?level=100x100x1');
  await cell(page, 101).click();
  await expect.poll(() => page.locator('[data-cell="covered"]').count()).toBeLessThan(5);
  await expect(cell(page, 9999)).toBeVisible();
});

test.describe('effects', () => {
  // Every animation is held at its first frame, so none can have ended.
  const holdAnimations = (page) => page.addInitScript(`{
    const { animate } = Element.prototype;
    Element.prototype.animate = function (...args) {
      const animation = animate.apply(this, args);
      if (this !== document.body) animation.playbackRate = 0;
      return animation;
    };
  }`);
  const delayOf = (page, index) => cell(page, index)
    .evaluate((element) => element.getAnimations().at(-1).effect.getTiming().delay);

  test('an opening ripples, mines go off in turn and a win is celebrated, and none of it holds up input', { tag: '@slow' }, async ({ page }) => {
    await holdAnimations(page);
    await play(page, '*.*.*/...../...../...../.....', 24);
    expect(await delayOf(page, 5)).toBeGreaterThan(await delayOf(page, 18));
    await cell(page, 0).click();
    expect(await delayOf(page, 4)).toBeGreaterThan(await delayOf(page, 2));
    await pressFolded(page, 'Вернуть ход');
    await cell(page, 1).click();
    await cell(page, 3).click();
    await expect(page.getByText(WON)).toBeVisible();
    await expect(page.locator('.confetti')).toBeAttached();
    await press(page, 'Новая игра');
    await expectCell(page, 0, 'covered');
    expect(await page.getByRole('grid').evaluate((grid) => grid.getAnimations({ subtree: true }).length)).toBe(0);
  });

  test('with reduced motion nothing moves', { tag: '@slow' }, async ({ page }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await holdAnimations(page);
    await play(page, BOARDS.corner, 24);
    await cell(page, 0).click();
    await expect(page.getByText(WON)).toBeVisible();
    expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
  });
});
