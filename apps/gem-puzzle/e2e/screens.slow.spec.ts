import { expectUsableIn, someWindows } from '@igroteka/dev-kit/any-window';
import { expectAccessible, expectOnScreen, SCREENS } from '@igroteka/dev-kit/checks';
import { expect, test } from '@igroteka/dev-kit/fixtures';
import { NEARLY, open, press } from './testing/puzzle.ts';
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

// It has no switch of language, so it is not on the tour.
test('the minimal screen passes axe and fits every size, before a win and after it', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  for (const [lang, theme] of [['ru', 'light'], ['en', 'dark']]) {
    await open(page, {
      board: NEARLY, picture: 'forest', controls: 'minimal', save: lang, lang, theme,
    });
    for (const [moves, line] of [['', /^$/], ['LLL', /^(Ура|Hooray)!/]] as const) {
      await press(page, moves);
      await expect(page.locator('.line')).toHaveText(line);
      for (const screen of Object.values(SCREENS)) {
        await page.setViewportSize(screen);
        await expectOnScreen(page);
      }
      await expectAccessible(page);
    }
  }
});
