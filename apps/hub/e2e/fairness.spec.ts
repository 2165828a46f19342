// Ranking and the daily board: a warning before a ranking is lost, and the true reason after.
import { expect, test } from '@igroteka/dev-kit/fixtures';
import { readStored } from '@igroteka/dev-kit/storage';
import { lose } from '../../minesweeper/e2e/testing/field.ts';
import { button, openMenuItem, openStatistics } from './testing/games.ts';
import {
  arrive, beginGame, friendsReplay, leaveReview, lookAtDaily, pasteText, PLAYERS, sharedLink,
  SLIDER, SWEEPER,
} from './testing/players.ts';

const DAILY = '?mode=daily';
const question = (page) => page.getByRole('dialog', { name: 'Всё равно открыть?' });

/** Clear of midnight, wherever and whenever the tests run. */
test.use({ timezoneId: `Etc/GMT${new Date().getUTCHours() < 12 ? '-6' : '+6'}` });

for (const player of PLAYERS) {
  test.describe(player.id, () => {
    test('a friend’s replay of today’s board comes with a warning, and refusing costs nothing', { tag: '@slow' }, async ({ page }) => {
      await page.goto(await friendsReplay(page, player, DAILY));
      await expect(question(page)).toContainText('задача дня');
      await page.keyboard.press('Escape');
      await expect(leaveReview(page)).toBeHidden();

      await arrive(page, player, DAILY);
      await player.begin(page);
      await player.win(page);
      await expect(page.locator('.week .gold')).toHaveCount(1);
    });

    test('a game that is won in three windows is one result', async ({ page, context }) => {
      await beginGame(page, player);
      for (const other of [await context.newPage(), await context.newPage()]) {
        await arrive(other, player, '');
      }
      await player.win(page);
      for (const each of context.pages()) await expect(each.getByText('Ура!').first()).toBeVisible();
      const results = async () => Object.keys((await readStored(page)).entries).filter((key) => key.includes(':results:'));
      await expect.poll(results).toHaveLength(1);
      await openStatistics(page);
      await expect(page.locator('tbody tr')).toHaveCount(1);
    });

    test('a restart on the daily board keeps it, and says that the attempt is unranked', async ({ page }) => {
      await arrive(page, player, DAILY);
      const board = await player.read(page);
      await player.begin(page);
      await player.restart(page);
      await expect.poll(() => player.read(page)).toEqual(board);
      await expect(page.getByText('Задача дня вам уже знакома').first()).toBeVisible();
      if (player === SLIDER) await expect(page.locator('.table-tag')).toHaveText('Задача дня · Не для рекордов');
      else await expect(player.choice(page)).toHaveText(/^\d+ [а-я]/);
    });

    test('the calendar and the streak follow midnight', { tag: '@slow' }, async ({ page }) => {
      await page.clock.install({ time: new Date('2027-03-08T12:00Z') });
      await arrive(page, player, DAILY);
      await player.begin(page);
      await player.win(page);
      const { dialog, streak } = await lookAtDaily(page);
      const today = dialog.locator('[aria-current]');
      await expect(today).toHaveText('8');
      await page.clock.fastForward(3 * 86_400_000);
      await expect(today).toHaveText('11');
      await expect(streak).toHaveText('0');
    });
  });
}

test('one’s own replay link warns before it unranks, and the win gives that reason', { tag: '@slow' }, async ({ page }) => {
  await beginGame(page, SLIDER);
  await pasteText(page, await sharedLink(page));
  await button(question(page), 'Да, открыть').click();
  await leaveReview(page).click();
  await SLIDER.win(page);
  await expect(page.getByText('Вы смотрели разбор этого поля')).toBeVisible();
});

test('a replay with no moves is a given board, whatever its deal claims', { tag: '@slow' }, async ({ page }) => {
  const deal = { tiles: [1, 2, 3, 4, 5, 6, 0, 7, 8], ranked: true };
  const replay = Buffer.from(JSON.stringify({ version: 2, data: { deal, events: [] } })).toString('base64url');
  await arrive(page, SLIDER);
  await pasteText(page, `#replay=p${replay}`);
  await expect.poll(() => SLIDER.read(page)).toEqual(deal.tiles);
  await SLIDER.win(page);
  await expect(page.getByText('Партия на готовом поле в рекорды не идёт')).toBeVisible();
});

test('a game that was unranked by sharing says so', async ({ page }) => {
  await beginGame(page, SWEEPER);
  await openMenuItem(page, 'Поделиться');
  await button(page.getByRole('dialog'), 'Ещё').click();
  await button(page, 'Всё равно поделиться').click();
  await expect(page.getByRole('textbox', { name: 'Ссылка на это поле' })).toBeVisible();
  await page.keyboard.press('Escape');
  await SWEEPER.win(page);
  await expect(page.getByText('Вы поделились полем')).toBeVisible();
});

test('a daily board that is lost in one tab earns no star in another', async ({ page, context }) => {
  const other = await context.newPage();
  await arrive(other, SWEEPER);
  const { dialog } = await lookAtDaily(other);
  await arrive(page, SWEEPER, DAILY);
  await SWEEPER.begin(page);
  await lose(page);
  await dialog.getByRole('button', { name: /^Играть/ }).click();
  await expect(other.locator('[data-mark="safe"]')).toBeVisible();
  await SWEEPER.begin(other);
  await SWEEPER.win(other);
  await lookAtDaily(other);
  await expect(dialog.locator('[aria-current]')).toHaveAttribute('data-mark', 'solved');
});

test('a lesson has nothing to share, so it cannot give the current game away', { tag: '@slow' }, async ({ page }) => {
  await arrive(page, SWEEPER, '?mode=school');
  await button(page, 'Меню').click();
  await expect(button(page.getByRole('dialog'), 'Открыть')).toBeVisible();
  await expect(button(page, 'Поделиться')).toBeHidden();
});
