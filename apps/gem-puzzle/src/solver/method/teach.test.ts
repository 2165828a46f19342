import { createRandom } from '@igroteka/game-core/random';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  applyMoves, isSolvable, isSolved, shuffle, SIZES, solvedTiles,
} from '../../rules/board.ts';
import { anyBoard, SEEDED } from '../../rules/testing/boards.ts';
import { teach } from '../index.ts';
import { follow } from '../path.ts';
import { solves, wander } from '../testing/referee.ts';
import { goalOf } from './goal.ts';
import { drawablePartOf, routeOf } from './route.ts';
import { stagesOf } from './stages.ts';
import { segmentsOf } from './teach.ts';

const movesOf = (tiles) => teach(tiles).map(({ moves }) => moves).join('');
const FEW = { ...SEEDED, numRuns: 30 };
/** Random boards seldom have anything in place; a few moves from the goal, nearly all is. */
const nearGoal = fc.tuple(fc.constantFrom(...SIZES), fc.nat(60), fc.integer())
  .map(([size, length, seed]) => wander(solvedTiles(size), length, createRandom(seed)))
  .map(({ boards }) => boards.at(-1));

it('solves any board, and never moves a tile that a stage has placed', () => {
  fc.assert(fc.property(fc.oneof(anyBoard, nearGoal), (start) => {
    let tiles = start;
    const placed = [];
    const areHome = () => placed.every((tile) => tiles[tile - 1] === tile);
    for (const stage of teach(start)) {
      for (const move of stage.moves) {
        tiles = applyMoves(tiles, move);
        if (!areHome()) return false;
      }
      placed.push(...stage.placed);
    }
    return isSolved(tiles) && areHome()
      && placed.length === (isSolved(start) ? 0 : start.length - 1);
  }), { ...SEEDED, numRuns: 100 });
});

it('goes layer by layer, with the last two of a line together', () => {
  expect(teach(shuffle(4, createRandom(1))).map(({ kind, placed }) => `${kind} ${placed}`)).toEqual([
    'tile 1', 'tile 2', 'row-end 3,4', 'tile 5', 'column-end 9,13',
    'tile 6', 'row-end 7,8', 'column-end 10,14', 'corner 11,12,15',
  ]);
});

it('has nothing to teach on a solved board, and names what is wrong with a bad one', () => {
  expect(teach(solvedTiles(5))).toEqual([]);
  expect(() => teach([1, 2, 3, 4, 5, 6, 8, 7, 0])).toThrow(/unsolvable/);
  expect(() => teach([1, 2, 0])).toThrow(/3 cells/);
});

it('gives the rest of the same answer when asked again on the way', () => {
  fc.assert(fc.property(anyBoard, fc.nat(), (tiles, place) => {
    const moves = movesOf(tiles);
    const made = place % moves.length;
    expect(movesOf(applyMoves(tiles, moves.slice(0, made)))).toBe(moves.slice(made));
  }), FEW);
});

it('leaves alone the rows of a player who went row by row', () => {
  const tiles = [1, 2, 3, 4, 5, 6, 7, 8, 13, 15, 14, 0, 12, 11, 10, 9];
  const { boards } = [...movesOf(tiles)].reduce(
    (game, move) => ({ boards: [...game.boards, applyMoves(game.boards.at(-1), move)] }),
    { boards: [tiles] },
  );
  expect(isSolved(boards.at(-1))).toBe(true);
  expect(boards.filter((board) => board.slice(0, 8).join() !== '1,2,3,4,5,6,7,8')).toEqual([]);
});

it('also leads home row by row', () => {
  fc.assert(fc.property(fc.oneof(anyBoard, nearGoal), (tiles) => {
    const segments = segmentsOf(tiles, stagesOf(Math.sqrt(tiles.length), 'rows'));
    expect(isSolved(follow(tiles, segments.flatMap(({ path }) => path)))).toBe(true);
  }), FEW);
});

it("is no longer than 1.1 times Tatham's hints", () => {
  const sets = [[3, 500, 35], [4, 100, 109], [5, 30, 237.1], [8, 5, 1112.8]];
  for (const [size, count, tatham] of sets) {
    const random = createRandom(size);
    const boards = Array.from({ length: count }, () => shuffle(size, random));
    expect(boards.map(movesOf).join('').length / count).toBeLessThan(1.1 * tatham);
  }
});

describe('the end of a line', () => {
  it('takes the trapped tile two cells away, and starts again', () => {
    const trapped = [1, 2, 4, 3, 5, 6, 7, 0, 9, 10, 11, 8, 13, 14, 12, 15];
    const segments = segmentsOf(trapped, stagesOf(4).slice(0, 3));
    expect(segments.map(({ goal }) => `${goal.kind} ${goal.tiles} to ${goal.targets}`)).toEqual([
      'free 3 to 11', 'return 4 to 2', 'bring 3 to 6', 'roll 4,3 to 3,2',
    ]);
    expect(solves(trapped, movesOf(trapped))).toBe(true);
  });

  // Only the two tiles and the gap decide the goals, so this covers every position of such a stage.
  it.each([[3, 'layers'], [4, 'layers']])('never goes in circles on size %i by %s', (size, order) => {
    const stages = stagesOf(size, order);
    stages.forEach((stage, index) => {
      if (stage.tiles.length !== 2) return;
      const before = stages.slice(0, index).flatMap(({ tiles }) => tiles);
      const free = [...Array(size * size).keys()].filter((cell) => !before.includes(cell + 1));
      const others = free.map((cell) => (cell + 1) % (size * size))
        .filter((tile) => tile && !stage.tiles.includes(tile));
      const places = free.flatMap((a) => free.flatMap((b) => free.map((c) => [a, b, c])))
        .filter((cells) => new Set(cells).size === 3);
      for (const cells of places) {
        const tiles = [...solvedTiles(size)];
        const rest = free.filter((cell) => !cells.includes(cell));
        const dealt = [...stage.tiles, 0, ...others];
        [...cells, ...rest].forEach((cell, at) => { tiles[cell] = dealt[at]; });
        if (!isSolvable(tiles)) [tiles[rest[0]], tiles[rest[1]]] = [others[1], others[0]];
        const kinds = segmentsOf(tiles, stages.slice(0, index + 1)).map(({ goal }) => goal.kind)
          .filter((kind, at, all) => kind !== all[at - 1]);
        if (new Set(kinds).size < kinds.length) expect.fail(`${tiles}: ${kinds}`);
      }
    });
  });
});

it('draws a part that starts the route and never meets itself', () => {
  const unsolved = fc.oneof(anyBoard, nearGoal).filter((tiles) => !isSolved(tiles));
  fc.assert(fc.property(unsolved, (tiles) => {
    const goal = goalOf(tiles, stagesOf(Math.sqrt(tiles.length)));
    const route = routeOf(tiles, goal);
    const leg = drawablePartOf(tiles, goal, route);
    expect(leg.length).toBeGreaterThan(0);
    expect(route.slice(0, leg.length)).toEqual(leg);
    expect(new Set([tiles.indexOf(0), ...leg]).size).toBe(leg.length + 1);
  }), SEEDED);
});
