import { expect, it, vi } from 'vitest';
import { visibleBbbv } from '../analysis/bbbv.ts';
import { measure } from '../rules/grid.ts';
import { LEVELS } from '../rules/level.ts';
import { dig, randomGame, safeCells } from '../solver/testing/boards.ts';
import { createSpeed } from './speed.ts';
import { openPuzzle, WALL } from './testing/puzzle.ts';

const RANKED = { ...WALL, mode: 'fair' };

it('the 3BV of what is open ends as the board’s true 3BV', () => {
  for (let seed = 0; seed < 30; seed += 1) {
    const game = randomGame(LEVELS.medium, 0, seed);
    dig(game, 0);
    expect(visibleBbbv({ deal: game, cells: game.cells })).toBe(1);
    for (const cell of safeCells(game)) dig(game, cell);
    expect(visibleBbbv({ deal: game, cells: game.cells })).toBe(measure(game, game.layout).bbbv);
  }
});

it('a sitting adds up the games of the current category, and its clock stops on the result', async () => {
  const puzzle = openPuzzle(RANKED);
  const { currentGame } = puzzle;
  const speed = createSpeed(puzzle);
  expect(speed.isOn.value).toBe(false);
  puzzle.settings.set({ speed: true });
  for (const [deal, ...digs] of [[RANKED, 24, 1], [WALL, 24, 1], [RANKED, 24, 0, 2, 4]]) {
    currentGame.start(deal);
    digs.forEach((cell) => currentGame.play('open', cell));
    await vi.waitFor(() => expect(currentGame.results.value).toBeDefined());
  }
  const { ms } = currentGame.result.value;
  expect(speed.ms.value).toBe(ms);
  currentGame.start(RANKED);
  expect(speed.ms.value).toBe(0);
  await vi.waitFor(() => {
    expect(speed.sitting.value).toMatchObject({ games: 2, wins: 1, bestMs: ms });
  });
});
