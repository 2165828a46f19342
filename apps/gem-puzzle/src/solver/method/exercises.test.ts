import { createRandom } from '@igroteka/game-core/random';
import { expect, it } from 'vitest';
import { isPermutation, isSolvable, solvedTiles } from '../../rules/board.ts';
import { follow } from '../path.ts';
import {
  carryTile, endOfLine, lastTwoRows, roundTheTile, swappedBoard, trappedTile, wholeBoard,
} from './exercises.ts';
import { routeOf } from './route.ts';

const SEEDS = [...Array(12).keys()];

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

it.each([
  ['round', (random) => roundTheTile(random, -1), [], [], ['round']],
  ['carry', (random) => carryTile(random, 2, 3), [1], [1, 2], ['carry']],
  ['row', (random) => endOfLine(random, 4), [1, 2], [1, 2, 3, 4], ['park', 'bring', 'roll']],
  ['trap', (random) => trappedTile(random, 4), [1, 2], [1, 2, 3, 4], ['free', 'return', 'bring', 'roll']],
  ['column', (random) => endOfLine(random, 13), [4, 5], [5, 9, 13], ['park', 'bring', 'roll']],
  ['column trap', (random) => trappedTile(random, 13), [4, 5], [9, 13], ['free', 'return', 'bring', 'roll']],
  ['two rows', lastTwoRows, [1, 2, 3, 4, 5, 6, 7, 8], home(solvedTiles(4)), expect.arrayContaining(['roll', 'spin'])],
  ['whole', wholeBoard, [], home(solvedTiles(4)), expect.any(Array)],
])('%s: following the goals places the tiles in exactly par', (_, generate, before, after, kinds) => {
  const exercises = SEEDS.map((seed) => generate(createRandom(seed)));
  expect(new Set(exercises.map(({ tiles }) => tiles.join())).size).toBe(SEEDS.length);
  for (const exercise of exercises) {
    const played = play(exercise);
    expect(isSolvable(exercise.tiles)).toBe(true);
    expect(home(exercise.tiles)).toEqual(expect.arrayContaining(before));
    expect(home(played.tiles)).toEqual(expect.arrayContaining(after));
    expect(played).toMatchObject({ kinds, moves: exercise.par });
  }
});

it('takes four moves to go round a tile, and has a pushed tile put back first', () => {
  const exercise = roundTheTile(createRandom(1), -4);
  expect(exercise.par).toBe(4);
  const pushed = follow(exercise.tiles, [exercise.tiles.indexOf(1)]);
  expect(play({ ...exercise, tiles: pushed })).toMatchObject({ kinds: ['carry', 'round'], moves: 5 });
});

it('swaps two tiles into a board that cannot be solved', () => {
  expect(swappedBoard(3)).toEqual([1, 2, 3, 4, 5, 6, 8, 7, 0]);
  expect([isPermutation(swappedBoard(4)), isSolvable(swappedBoard(4))]).toEqual([true, false]);
});
