import { describe, expect, it } from 'vitest';
import { countClues, measure, neighbours } from './grid.ts';

const read = (...rows) => [
  { width: rows[0].length, height: rows.length },
  [...rows.join('')].map((sign) => Number(sign === '*')),
];

describe('the grid', () => {
  it('never wraps around an edge, whichever size was asked for last', () => {
    expect(neighbours({ width: 4, height: 3 }, 3)).toEqual([2, 6, 7]);
    expect(neighbours({ width: 3, height: 4 }, 3)).toEqual([0, 1, 4, 6, 7]);
    expect(neighbours({ width: 3, height: 4 }, 4)).toEqual([0, 1, 2, 3, 5, 6, 7, 8]);
    expect(neighbours({ width: 1, height: 1 }, 0)).toEqual([]);
  });

  it('counts the mines around every cell', () => {
    expect([...countClues(...read('**.', '...', '..*'))].join('')).toBe('111232010');
  });

  it.each([
    [['...', '...'], 1, 1],
    [['...', '.*.', '...'], 8, 0],
    [['..*..', '..*..'], 2, 2],
    [['*.*..', '.....'], 5, 1],
    [['...*', '....', '....', '*...'], 1, 1],
    [['**', '**'], 0, 0],
  ])('measures %j as 3BV %i with %i openings', (rows, bbbv, openings) => {
    expect(measure(...read(...rows))).toEqual({ bbbv, openings });
  });
});
