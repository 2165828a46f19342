import { expect, test } from '@igroteka/dev-kit/fixtures';
import { failScripts, replaceScripts, WORKER_SCRIPT } from '@igroteka/dev-kit/network';
import {
  addressOf, button, GEM_PUZZLE, hasWon, MINESWEEPER,
} from './testing/games.ts';

const FAILURES = {
  'fails to load': (page) => failScripts(page, WORKER_SCRIPT),
  crashes: (page) => replaceScripts(page, WORKER_SCRIPT, 'onmessage = () => { throw new Error("Crash"); };'),
};

const REQUESTS = [
  {
    game: MINESWEEPER,
    ask: (page) => button(page, 'Подсказка').click(),
    answered: (page) => expect(page.getByRole('region', { name: 'Подсказка' })).toContainText(/безопасн/i),
  },
  { game: GEM_PUZZLE, ask: (page) => button(page, 'Собрать').click(), answered: hasWon },
];

for (const { game, ask, answered } of REQUESTS) {
  for (const [failure, fail] of Object.entries(FAILURES)) {
    test(`when the worker of ${game.id} ${failure}, the player is told and the next request works`, { tag: '@slow' }, async ({ page }) => {
      const { release } = await fail(page);
      await page.goto(addressOf(game));
      await game.move(page);
      await ask(page);
      await expect(page.getByRole('alert')).toHaveText([/Расчёт прервался/]);
      release();
      await ask(page);
      await answered(page);
      await expect(page.getByRole('alert').filter({ hasText: 'Расчёт прервался' })).toHaveCount(0);
    });
  }
}
