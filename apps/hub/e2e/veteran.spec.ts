import { expect, test } from '@igroteka/dev-kit/fixtures';
import { readStored } from '@igroteka/dev-kit/storage';
import { hasWon, openStatistics, PUZZLES } from './testing/games.ts';
import { openOver } from './testing/samples.ts';
import { veteranOf } from './testing/veteran.ts';

for (const game of PUZZLES) {
  test(`after 10,000 games of ${game.id}, one more drops the oldest replay and no result`, async ({ page }) => {
    const veteran = veteranOf(game, 10_000);
    await openOver(page, game, veteran);
    await game.finish(page);
    await hasWon(page);
    const kept = async (shelf) => Object.keys((await readStored(page)).entries)
      .filter((key) => key.includes(shelf));
    await expect.poll(() => kept(':replays:')).not.toContain(`igroteka:${game.id}:replays:game-9800`);
    expect([(await kept(':results:')).length, (await kept(':replays:')).length]).toEqual([10_001, 200]);
    await openStatistics(page);
    await page.getByRole('dialog').getByRole('combobox').selectOption({ index: 0 });
    await expect(page.locator('dt:text-is("Выиграно") + dd')).toHaveText(/^10\s000$/);
  });
}
