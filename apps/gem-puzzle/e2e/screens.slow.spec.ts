import { expectUsableIn, someWindows } from '@igroteka/dev-kit/any-window';
import { expectAccessible, expectOnScreen, SCREENS } from '@igroteka/dev-kit/checks';
import { expect, test } from '@igroteka/dev-kit/fixtures';
import { TOURS } from './testing/tour.ts';

const ZOOMED_TWICE = { width: 640, height: 400 };

for (const [name, tour] of Object.entries(TOURS)) {
  test(`${name}: each screen passes axe in both themes and languages, and fits every size`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await tour(page, (stop) => test.step(stop, async () => {
      for (const language of ['ru', 'en']) {
        await expect(page.locator('html')).toHaveAttribute('lang', language);
        for (const screen of [ZOOMED_TWICE, ...Object.values(SCREENS)]) {
          await page.setViewportSize(screen);
          await test.step(`${language} ${screen.width}`, () => expectOnScreen(page));
        }
        await expectUsableIn(page, someWindows(stop + language));
        // Each theme, each language, a phone and a desktop are seen once.
        await page.setViewportSize(language === 'ru' ? SCREENS.small : SCREENS.desktop);
        await page.emulateMedia({ colorScheme: language === 'ru' ? 'light' : 'dark' });
        await expectAccessible(page);
        await page.locator('.top button[lang]').dispatchEvent('click');
      }
      await page.setViewportSize(SCREENS.desktop);
    }));
  });
}
