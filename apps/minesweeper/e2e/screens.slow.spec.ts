import { expectUsableIn, someWindows } from '@igroteka/dev-kit/any-window';
import { expectAccessible, expectOnScreen, SCREENS } from '@igroteka/dev-kit/checks';
import { expect, test } from '@igroteka/dev-kit/fixtures';
import {
  BOARDS, button, cell, flag, play, visit, WON,
} from './testing/field.ts';
import { TOUR } from './testing/screens.ts';

/** What a 1280x800 window is left with at 200% zoom. */
const ZOOMED = { width: 640, height: 400 };

test.use({ reducedMotion: 'reduce' });

// The switch is behind whichever dialog is open, so no pointer can reach it.
const switchLanguage = (page) => page.locator('.top button[lang]').dispatchEvent('click');

for (const [name, reach] of Object.entries(TOUR)) {
  test(`${name}: fits every screen and passes axe, in both languages and themes`, async ({ page }) => {
    await reach(page);
    for (const [colorScheme, checked] of [['light', SCREENS.desktop], ['dark', SCREENS.phone]]) {
      await page.emulateMedia({ colorScheme });
      for (const size of [...Object.values(SCREENS), ZOOMED]) {
        await page.setViewportSize(size);
        await test.step(`${size.width}x${size.height}`, async () => {
          await expectOnScreen(page);
          if (size === checked) await expectAccessible(page);
        });
      }
      await expectUsableIn(page, someWindows(name + colorScheme));
      if (name === 'minimal') await visit(page, '?controls=minimal&lang=en');
      else await switchLanguage(page);
    }
  });
}

test('with forced colours, covered, open and flagged cells still differ, and a game can be won', async ({ page }) => {
  await page.emulateMedia({ forcedColors: 'active' });
  await play(page, BOARDS.wall, 24);
  await flag(page, 1);
  await page.mouse.move(0, 0);
  const pictures = [];
  for (const index of [0, 1, 5, 7, 12]) pictures.push((await cell(page, index).screenshot()).toString('base64'));
  expect(new Set(pictures).size).toBe(pictures.length);
  const borderOf = (name) => button(page, name)
    .evaluate((element) => getComputedStyle(element).borderWidth);
  expect(await borderOf('Копать')).not.toBe(await borderOf('Флажок'));
  await button(page, 'Шансы').click();
  await expect.poll(() => borderOf('Шансы')).not.toBe(await borderOf('Пауза'));
  for (const index of [0, 2, 4]) await cell(page, index).click();
  await expect(page.getByText(WON)).toBeVisible();
});
