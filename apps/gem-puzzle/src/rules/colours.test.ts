import { expect, it } from 'vitest';
import { solvedTiles } from './board.ts';
import { partOf } from './colours.ts';

it.each([
  ['fringe', 4, '0000 0111 0122 012'],
  ['rows', 4, '0000 1111 2222 333'],
  ['grids', 4, '0011 0011 2233 223'],
  ['grids', 3, '011 233 23'],
])('colours by %s on size %i', (scheme, size, picture) => {
  expect(solvedTiles(size).slice(0, -1).map((tile) => partOf(tile, size, scheme)).join(''))
    .toBe(picture.replaceAll(' ', ''));
});
