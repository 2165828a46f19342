import { expectOnScreen, SCREENS } from '@igroteka/dev-kit/checks';
import { expect, test } from '@igroteka/dev-kit/fixtures';
import {
  BOARDS, cell, centreOf, expectCell, expectPicture, indexesOf, picture, play, press, savedGame,
  stopClock, touchscreen, visit,
} from './testing/field.ts';

test.use({ viewport: SCREENS.phone, hasTouch: true, isMobile: true });

/** All of a corner cell but what the frame rounds off. */
const WHOLE = { ratio: 0.95 };

const cellWidth = async (page) => (await cell(page, 0).boundingBox()).width;

test('a long press plants a flag with a buzz, and never digs', async ({ page }) => {
  await page.addInitScript('window.buzzes = 0; navigator.vibrate = () => { window.buzzes += 1; };');
  await play(page, BOARDS.wall, 24);
  const fingers = await touchscreen(page);
  for (const look of ['flag', 'covered']) {
    await fingers.down(await centreOf(page, 1));
    await expectCell(page, 1, look);
    await fingers.up();
    await expectCell(page, 1, look);
  }
  expect(await page.evaluate('window.buzzes')).toBe(1);
});

test('in flag mode a tap never digs a covered cell, and still chords on a number', async ({ page }) => {
  await play(page, BOARDS.wall, 24);
  await press(page, 'Флажок');
  await cell(page, 1).tap();
  await cell(page, 3).tap();
  await cell(page, 3).tap();
  await expectPicture(page, '#F### 11211');
  await cell(page, 5).tap();
  await expectPicture(page, '1F### 11211');
});

test('a number may be held to see its preview, and chords when it is let go', { tag: '@slow' }, async ({ page }) => {
  await stopClock(page);
  await play(page, BOARDS.wall, 24);
  await cell(page, 1).click({ button: 'right' });
  const fingers = await touchscreen(page);
  await fingers.down(await centreOf(page, 6));
  await page.clock.runFor(2000);
  expect(await indexesOf(page, '[data-pressed]')).toEqual([0, 2]);
  await fingers.up();
  await expectPicture(page, '1F2## 11211');
});

test('a drag pans and a pinch zooms, and neither changes a cell', async ({ page }) => {
  await stopClock(page);
  await visit(page, '?level=40x40x300');
  const fingers = await touchscreen(page);
  const [corner, width] = [await centreOf(page, 0), await cellWidth(page)];
  await fingers.down({ x: 300, y: 500 });
  await fingers.move({ x: 240, y: 420 });
  await expect.poll(() => centreOf(page, 0)).toEqual({ x: corner.x - 60, y: corner.y - 80 });
  await page.clock.runFor(1000);
  await fingers.up();

  await fingers.down({ x: 150, y: 400 });
  await fingers.down({ x: 150, y: 400 }, { x: 230, y: 400 });
  await fingers.move({ x: 150, y: 400 }, { x: 310, y: 400 });
  await expect.poll(() => cellWidth(page)).toBe(2 * width);
  await page.clock.runFor(1000);
  await fingers.up();
  expect(await picture(page)).toMatch(/^[# ]+$/);
  await expect(page.getByText('Расставляем мины…')).toHaveCount(0);
  expect((await savedGame(page)).log.events).toEqual([]);
});

test('a wide field turns upright on a portrait phone, in the view alone', { tag: '@slow' }, async ({ page }) => {
  await visit(page, '?level=hard');
  await expect(cell(page, 479)).toBeInViewport(WHOLE);
  const [first, next] = [await centreOf(page, 0), await centreOf(page, 1)];
  expect([next.x - first.x, next.y - first.y]).toEqual([0, await cellWidth(page)]);
  await cell(page, 29).click();
  await expectCell(page, 29, '0');
  await page.keyboard.press('ArrowUp');
  await expect(cell(page, 28)).toBeFocused();
  expect((await savedGame(page)).log.deal).toMatchObject({ width: 30, height: 16 });

  const before = await picture(page);
  await page.setViewportSize({ width: 844, height: 390 });
  await expect.poll(async () => (await centreOf(page, 1)).y - (await centreOf(page, 0)).y).toBe(0);
  expect(await picture(page)).toBe(before);
});

test('a tall field leaves the way to the school in the menu', { tag: '@slow' }, async ({ page }) => {
  await visit(page, '?level=hard');
  await press(page, 'Меню');
  await press(page.getByRole('dialog'), 'Школа');
  await page.getByRole('button', { name: 'Что значит цифра' }).click();
  await expect(page.getByText(/^Задание 1 из/)).toBeVisible();
  await expect(page.getByRole('dialog')).toBeHidden();
});

test('the field fits the screen where that leaves cells of 22 px, and pans in its frame otherwise', { tag: '@slow' }, async ({ page }) => {
  await visit(page);
  for (const [screen, level, last, fits] of [
    ['phone', 'Средний', 255, true], ['phone', 'Трудный', 479, true], ['small', 'Лёгкий', 99, true],
    ['small', 'Средний', 255, false], ['sideways', 'Лёгкий', 99, true], ['sideways', 'Трудный', 479, false],
  ]) {
    await page.setViewportSize(SCREENS[screen]);
    await page.getByRole('combobox', { name: 'Уровень' }).selectOption(level);
    await (fits ? expect(cell(page, last)) : expect(cell(page, last)).not).toBeInViewport(WHOLE);
    expect(await cellWidth(page)).toBeGreaterThanOrEqual(22);
    await expectOnScreen(page);
  }
});
