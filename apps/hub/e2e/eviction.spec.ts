// What each game does against a browser that erases storage.
import { expectAccessible } from '@igroteka/dev-kit/checks';
import { expect, test } from '@igroteka/dev-kit/fixtures';
import {
  addressOf, button, hasWon, KHRYUNDEL, openMenuItem, PUZZLES,
} from './testing/games.ts';

const SAFARI = 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.5 Mobile/15E148 Safari/604.1';

const asks = (page) => page.evaluate('window.asks');

test.beforeEach(({ page }) => page.addInitScript(`
  window.asks = 0;
  navigator.storage.persist = async () => { window.asks += 1; return false; };`));

PUZZLES.forEach((game) => {
  test(`${game.id} asks to keep its storage at the first win`, async ({ page }) => {
    await page.goto(addressOf(game));
    await game.move(page);
    await game.hasMoved(page);
    expect(await asks(page)).toBe(0);
    await game.finish(page);
    await hasWon(page);
    await expect.poll(() => asks(page)).toBe(1);
  });
});

test.describe('in a Safari tab', () => {
  test.use({ userAgent: SAFARI, reducedMotion: 'reduce' });

  test('the pig asks on his second day, and his holiday offers a backup', async ({ page }) => {
    await page.clock.install({ time: new Date(2026, 5, 1, 12) });
    await page.goto(addressOf(KHRYUNDEL));
    await expect(page.locator('[data-find]')).toBeAttached();
    expect(await asks(page)).toBe(0);
    await page.clock.setSystemTime(new Date(2026, 5, 2, 12));
    await page.reload();
    await expect.poll(() => asks(page)).toBe(1);

    await openMenuItem(page, 'Имя и отпуск. Что он помнит');
    await expect(page.getByRole('note')).toContainText('7 дней');
    await expectAccessible(page);
    await button(page.getByRole('note'), 'Резервная копия').click();
    await expect(button(page, 'Сохранить в файл')).toBeVisible();
  });
});
