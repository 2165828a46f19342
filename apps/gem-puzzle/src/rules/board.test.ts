import { createRandom } from '@igroteka/game-core/random';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  applyMoves, isPermutation, isSolvable, isSolved, OPPOSITE, pushFrom, shuffle, SIZES, solvedTiles,
} from './board.ts';
import {
  anyBoard, anyPuzzle, EXAMPLE, SEEDED,
} from './testing/boards.ts';

/** Another argument for solvability: each move is one swap, and one step of the gap. */
function swapsMatchGapSteps(tiles) {
  const size = Math.sqrt(tiles.length);
  const homes = tiles.map((tile) => (tile || tiles.length) - 1);
  let swaps = 0;
  homes.forEach((_, cell) => {
    while (homes[cell] !== cell) {
      const home = homes[cell];
      [homes[cell], homes[home]] = [homes[home], home];
      swaps += 1;
    }
  });
  const gap = tiles.indexOf(0);
  return (swaps + (gap % size) + Math.floor(gap / size)) % 2 === 0;
}

function eachOrder(items, visit, from = 0) {
  if (from === items.length) visit(items);
  for (let other = from; other < items.length; other += 1) {
    [items[from], items[other]] = [items[other], items[from]];
    eachOrder(items, visit, from + 1);
    [items[from], items[other]] = [items[other], items[from]];
  }
}

describe('solvability', () => {
  it('equals reachability on all 9! boards of 3x3', () => {
    const reached = new Set(['123456780']);
    for (const board of reached) {
      const gap = board.indexOf('0');
      [gap - 3, gap + 3, gap % 3 > 0 ? gap - 1 : -1, gap % 3 < 2 ? gap + 1 : -1]
        .filter((cell) => board[cell])
        .forEach((cell) => reached.add(board.replace('0', '_').replace(board[cell], '0').replace('_', board[cell])));
    }
    let agreed = 0;
    eachOrder([...EXAMPLE], (tiles) => {
      if (isSolvable(tiles) === reached.has(tiles.join(''))) agreed += 1;
    });
    expect([reached.size, agreed]).toEqual([181_440, 362_880]);
  }, 120_000);

  it('is lost by swapping two tiles, at every size', () => {
    fc.assert(fc.property(anyBoard, (tiles) => {
      expect(isSolvable(tiles.map((tile) => ({ 1: 2, 2: 1 })[tile] ?? tile))).toBe(false);
    }), SEEDED);
  });
});

describe('a shuffle', () => {
  it.each(SIZES)('of size %i holds each tile once, and can be solved', (size) => {
    const random = createRandom(size);
    for (let round = 0; round < 200; round += 1) {
      const tiles = shuffle(size, random);
      expect(tiles.toSorted((a, b) => a - b)).toEqual([...Array(size * size).keys()]);
      expect(swapsMatchGapSteps(tiles)).toBe(true);
    }
  });

  it('is never the solved board', () => {
    // Picking the last item at every step leaves the order as it was.
    const seeded = createRandom(1);
    let picks = 0;
    const below = (limit) => {
      picks += 1;
      return picks <= 8 ? limit - 1 : seeded.below(limit);
    };
    expect(isSolved(shuffle(3, { ...seeded, below }))).toBe(false);
  });

  it('puts every tile in every cell equally often', () => {
    const random = createRandom('uniform');
    const counts = Array(16 * 16).fill(0);
    for (let round = 0; round < 8000; round += 1) {
      shuffle(4, random).forEach((tile, cell) => { counts[tile * 16 + cell] += 1; });
    }
    const chiSquared = counts.reduce((sum, count) => sum + (count - 500) ** 2 / 500, 0);
    // The mean is 240, and the deviation 23.
    expect(chiSquared).toBeLessThan(320);
  });
});

describe('moves', () => {
  it('name the way that the tile goes', () => {
    expect(applyMoves(EXAMPLE, ['R'])).toEqual([8, 0, 2, 4, 6, 1, 3, 7, 5]);
    expect(applyMoves(EXAMPLE, ['U'])).toEqual([8, 2, 1, 4, 6, 0, 3, 7, 5]);
  });

  it('never cross an edge', () => {
    expect([['L'], ['D'], ['R', 'R', 'R'], ['U', 'U', 'U'], ['U', 'R', 'R', 'R']]
      .map((moves) => applyMoves(EXAMPLE, moves))).toEqual(Array(5).fill(undefined));
  });

  it('are taken back by their opposites', () => {
    fc.assert(fc.property(anyPuzzle, ({ tiles, moves }) => {
      const back = moves.toReversed().map((move) => OPPOSITE[move]);
      expect(applyMoves(tiles, [...moves, ...back])).toEqual(tiles);
    }), SEEDED);
  });

  it('push only along the row and the column of the gap', () => {
    expect([-1, 0, 1, 2, 3, 4, 5, 6, 7, 8, 11, 0.5].map((cell) => pushFrom(EXAMPLE, cell).join('')))
      .toEqual(['', 'RR', 'R', '', '', '', 'U', '', '', 'UU', '', '']);
  });
});

it('tells a board from other lists of numbers', () => {
  expect([EXAMPLE, solvedTiles(8)].every(isPermutation)).toBe(true);
  expect([[], solvedTiles(2), solvedTiles(9), EXAMPLE.with(0, 2), EXAMPLE.with(0, 9)]
    .some(isPermutation)).toBe(false);
});
