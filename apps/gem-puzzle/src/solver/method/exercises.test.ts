import { createRandom } from '@igroteka/game-core/random';
import { expect, it } from 'vitest';
import { isSolvable, solvedTiles } from '../../rules/board.ts';
import { follow } from '../path.ts';
import {
  endOfBoard, endOfStage, firstGoalOf, roundTheTile,
} from './exercises.ts';
import { routeOf } from './route.ts';

const SEEDS = [...Array(4).keys()];

/** Makes the first move of each route, as a learner who asks every time would. */
function play({ tiles: start, goalAt }) {
  const kinds = [];
  let tiles = start;
  let moves = 0;
  for (let goal = goalAt(tiles); goal; goal = goalAt(tiles)) {
    if (kinds.at(-1) !== goal.kind) kinds.push(goal.kind);
    tiles = follow(tiles, routeOf(tiles, goal).slice(0, 1));
    moves += 1;
  }
  return { tiles, kinds, moves };
}

const home = (tiles) => tiles.filter((tile, cell) => tile === cell + 1);

const PAIR = ['park', 'bring', 'roll'];
const TRAP = ['free', 'return', 'bring', 'roll'];

it.each([
  ['round', (random) => roundTheTile(random, -1), 4, [], [], ['round']],
  ['carry', (random) => endOfStage(random, 2, ['carry'], 8), 8, [1], [1, 2], ['carry']],
  ['row', (random) => endOfStage(random, 4, PAIR, 13), 13, [1, 2], [1, 2, 3, 4], PAIR],
  ['trap', (random) => endOfStage(random, 4, TRAP, 17), 17, [1, 2], [1, 2, 3, 4], TRAP],
  ['out of the trap', (random) => firstGoalOf(endOfStage(random, 4, TRAP, 16)), 5, [1, 2], [1, 2], ['free']],
  ['column', (random) => endOfStage(random, 13, PAIR, 11), 11, [4, 5], [5, 9, 13], PAIR],
  [
    'two rows', (random) => endOfBoard(random, { size: 4, order: 'rows', tile: 13 }, 25), 25,
    [1, 2, 3, 4, 5, 6, 7, 8], home(solvedTiles(4)), expect.arrayContaining(['park', 'roll']),
  ],
])('%s: following the goals places the tiles in exactly par', (_, generate, par, before, after, kinds) => {
  const exercises = SEEDS.map((seed) => generate(createRandom(seed)));
  expect(new Set(exercises.map(({ tiles }) => tiles.join())).size).toBe(SEEDS.length);
  for (const exercise of exercises) {
    const played = play(exercise);
    expect(isSolvable(exercise.tiles)).toBe(true);
    expect(home(exercise.tiles)).toEqual(expect.arrayContaining(before));
    expect(home(played.tiles)).toEqual(expect.arrayContaining(after));
    expect(played).toMatchObject({ kinds, moves: par });
    expect(exercise.par).toBe(par);
  }
});

it('takes four moves to go round a tile, and has a pushed tile put back first', () => {
  const exercise = roundTheTile(createRandom(1), -4);
  expect(exercise.par).toBe(4);
  const pushed = follow(exercise.tiles, [exercise.tiles.indexOf(1)]);
  expect(play({ ...exercise, tiles: pushed })).toMatchObject({ kinds: ['carry', 'round'], moves: 5 });
});
