import { fold } from '@igroteka/puzzle-kit/model/log';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { isPermutation, isSolvable } from './board.ts';
import { rules } from './game.ts';
import { anyBoard, EXAMPLE, SEEDED } from './testing/boards.ts';

const eventOf = (step) => (typeof step === 'number'
  ? { at: 0, kind: 'slide', value: step }
  : { at: 0, kind: step, value: 0 });
const play = (steps, tiles = EXAMPLE, deal = {}) => (
  fold(rules, { deal: { tiles, ranked: true, ...deal }, events: steps.map(eventOf) })
);
const NEARLY = [1, 2, 3, 4, 5, 6, 0, 7, 8];

it('counts each tile of a push as a move', () => {
  expect(play([0])).toMatchObject({ tiles: [0, 8, 2, 4, 6, 1, 3, 7, 5], moves: 2 });
});

it('refuses the gap, a tile out of line and a cell off the board', () => {
  expect([2, 4, 11].map((cell) => play([cell]))).toEqual([undefined, undefined, undefined]);
});

it('is playing from the first move to the last, and a hint starts nothing', () => {
  expect([[], ['assist'], [7], [7, 'undo'], [7, 8]].map((steps) => rules.phase(play(steps, NEARLY))))
    .toEqual(['ready', 'ready', 'playing', 'playing', 'won']);
});

it.each([7, 'undo', 'redo', 'assist'])('refuses %s after the win', (step) => {
  expect(play([8, step], NEARLY)).toBeUndefined();
});

it('takes back a whole push with its count, and makes it again', () => {
  expect(play([0, 'undo'])).toMatchObject({ tiles: EXAMPLE, moves: 0 });
  expect(play([0, 'undo', 'redo'])).toEqual(play([0]));
});

it('has nothing to undo at the start, and nothing to redo after a new move', () => {
  expect(play(['undo'])).toBeUndefined();
  expect(play([0, 'undo', 5, 'redo'])).toBeUndefined();
});

it('ranks only an unassisted game on a fresh board', () => {
  expect(rules.score(play([0, 'undo', 1]))).toEqual({ category: '3x3', moves: 1, ranked: true });
  expect(rules.score(play([0, 'assist', 'undo'])).ranked).toBe(false);
  expect(rules.score(play([], EXAMPLE, { ranked: false, daily: '2027-01-02' })))
    .toMatchObject({ category: 'daily', ranked: false, daily: '2027-01-02' });
});

it('files a game on a known board apart from its size, and an assisted one with it', () => {
  expect(rules.score(play([0], EXAMPLE, { ranked: false })).category).toBe('given');
  expect(rules.score(play([0, 'assist'])).category).toBe('3x3');
});

it('agrees with an editor that keeps every position, whatever is pressed', () => {
  const anySteps = fc.array(fc.oneof(fc.nat(63), fc.nat(15), fc.constantFrom('undo', 'redo')), { maxLength: 200, size: 'max' });
  fc.assert(fc.property(anyBoard, anySteps, (tiles, steps) => {
    let game = play([], tiles);
    let positions = [{ tiles, moves: 0 }];
    let place = 0;
    for (const step of steps) {
      const next = rules.apply(Object.freeze(game), eventOf(step));
      if (step === 'undo') expect(next !== undefined).toBe(place > 0);
      if (step === 'redo') expect(next !== undefined).toBe(place < positions.length - 1);
      if (!next) continue;
      place += step === 'undo' ? -1 : 1;
      if (typeof step === 'number') {
        const before = game.tiles;
        const shifted = next.tiles.filter((tile, cell) => tile && tile !== before[cell]).length;
        const position = { tiles: next.tiles, moves: game.moves + shifted };
        positions = [...positions.slice(0, place), position];
      }
      game = next;
      expect({ tiles: game.tiles, moves: game.moves }).toEqual(positions[place]);
    }
    expect(isPermutation(game.tiles) && isSolvable(game.tiles)).toBe(true);
  }), { ...SEEDED, numRuns: 100 });
});

it('shares its history between states, so a move costs the same however long the game', () => {
  const long = play(Array.from({ length: 10_000 }, (_, move) => 1 + (move % 2)));
  expect(rules.apply(long, eventOf(1)).undo.rest).toBe(long.undo);
});
