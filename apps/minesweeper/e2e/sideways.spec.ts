import { expect, test } from '@igroteka/dev-kit/fixtures';
import { button } from './testing/field.ts';
import { TOUR } from './testing/screens.ts';

const WHOLE = { ratio: 0.99 };

test.use({ reducedMotion: 'reduce' });

for (const [stop, shown] of [['hint', '.advice'], ['loss', '.result'], ['win', '.result'], ['review', '.totals']]) {
  test(`${stop}: a phone held sideways shows the message and the main buttons whole`, { tag: '@slow' }, async ({ page }) => {
    await TOUR[stop](page);
    for (const [width, height] of [[568, 320], [667, 375], [844, 390]]) {
      await page.setViewportSize({ width, height });
      await expect(page.locator('html')).toHaveAttribute('data-layout', 'row');
      await expect(page.locator(shown)).toBeInViewport(WHOLE);
      await expect(button(page, stop === 'hint' ? 'Дальше' : 'Новая игра')).toBeInViewport(WHOLE);
    }
  });
}
