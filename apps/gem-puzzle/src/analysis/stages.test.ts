import { createRandom } from '@igroteka/game-core/random';
import { expect, it } from 'vitest';
import { applyMoves, OPPOSITE, shuffle } from '../rules/board.ts';
import { logOf } from '../rules/line.ts';
import { teach } from '../solver/index.ts';
import { stagesOf } from '../solver/method/stages.ts';
import { segmentsOf } from '../solver/method/teach.ts';
import { lettersOf } from '../solver/path.ts';
import { splitsOf } from './splits.ts';
import { costliest, playedStages } from './stages.ts';

const TILES = shuffle(4, createRandom(3));
const TAUGHT = teach(TILES).map(({ moves }) => moves);
const BY_ROWS = segmentsOf(TILES, stagesOf(4, 'rows')).map(({ from, path }) => lettersOf(from, path)).join('');
const gameOf = (moves) => logOf(TILES, [...moves]);
const movesBefore = (stage) => TAUGHT.slice(0, stage).join('');

it('finds every stage of the method at par', () => {
  const stages = playedStages(gameOf(TAUGHT.join('')));
  expect(stages.map(({ moves, par }) => [moves, par]))
    .toEqual(TAUGHT.filter(Boolean).map(({ length }) => [length, length]));
  expect(costliest(stages).byMoves).toBeUndefined();
});

it('is as fair to a player who goes row by row', () => {
  const stages = playedStages(gameOf(BY_ROWS));
  expect(stages.map(({ stage }) => stage.tiles[0])).toEqual([1, 2, 3, 5, 6, 7, 9, 10, 11]);
  expect(stages.filter(({ moves, par }) => moves !== par)).toEqual([]);
});

it('names the stage with the wasted moves, its position, and the stage with the long think', () => {
  const toAndFro = (TAUGHT[2][0] + OPPOSITE[TAUGHT[2][0]]).repeat(5);
  const log = gameOf(movesBefore(2) + toAndFro + TAUGHT.slice(2).join(''));
  const thinkAt = movesBefore(4).length + toAndFro.length;
  const events = log.events
    .map((event, at) => (at < thinkAt ? event : { ...event, at: event.at + 60_000 }));
  const { byMoves, byTime } = costliest(playedStages({ ...log, events }));
  expect(byMoves).toMatchObject({
    stage: { tiles: [3, 4] },
    tiles: applyMoves(TILES, movesBefore(2)),
    from: movesBefore(2).length,
    moves: TAUGHT[2].length + 10,
    par: TAUGHT[2].length,
  });
  expect(byTime).toMatchObject({ stage: { tiles: [9, 13] }, ms: 60_000 + 280 * TAUGHT[4].length });
});

it('ends an unfinished game with the stage that was open', () => {
  expect(playedStages(gameOf(movesBefore(2) + TAUGHT[2][0])).at(-1))
    .toMatchObject({ stage: { tiles: [3, 4] }, moves: 1 });
  expect(playedStages(gameOf(''))).toEqual([]);
});

it('takes a split when each colour is home', () => {
  const ends = [5, 8, 9].map((stage) => movesBefore(stage).length);
  expect(splitsOf(gameOf(TAUGHT.join('')), 'fringe')).toEqual(ends.map((moves) => ({ moves, ms: moves * 280 })));
  const rows = splitsOf(gameOf(BY_ROWS), 'rows').map(({ moves }) => moves);
  expect([rows.length, rows[0], rows[2]]).toEqual([3, movesBefore(3).length, BY_ROWS.length]);
  expect(splitsOf(gameOf(BY_ROWS), 'grids')).toHaveLength(4);
  expect(splitsOf(gameOf(movesBefore(6)), 'fringe')).toHaveLength(1);
});
