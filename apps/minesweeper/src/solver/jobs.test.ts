import { finish } from '@igroteka/game-core/search';
import { expect, it } from 'vitest';
import { jobs } from './jobs.ts';
import { dig, gameOf } from './testing/boards.ts';

const run = async (name, input) => structuredClone(finish(await jobs[name](input)));

it('the jobs deal, advise on and review a game, in data that can leave a worker', async () => {
  const field = { width: 16, height: 16, mines: 40 };
  const game = gameOf(field, await run('generate', { ...field, start: 0, seed: 1 }));
  const openings = [{ dug: [0], opened: dig(game, 0) }];
  const { cell } = await run('hint', game);
  expect((await run('odds', game)).chance[cell]).toBe(0);
  openings.push({ dug: [cell], opened: dig(game, cell) });
  expect(await run('judge', { ...game, openings })).toMatchObject([{ cell: 0 }, { verdict: 'safe', cell }]);
});
