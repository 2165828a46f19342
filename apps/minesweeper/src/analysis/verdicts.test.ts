import { expect, it } from 'vitest';
import { drawn } from '../rules/testing/boards.ts';
import {
  accuracyOf, longestPauses, openingsOf, tally, rankRisks,
} from './verdicts.ts';

const logOf = (moves) => ({
  deal: drawn('.*.*. ..... ..... ..... .....'),
  events: moves.split(', ').map((move) => move.split(' '))
    .map(([at, kind, value = 0]) => ({ at: Number(at), kind, value: Number(value) })),
});

it('the openings of a log are its digs and chords, and a move taken back opens nothing', () => {
  const log = logOf('0 open 24, 1 flag 0, 2 chord 6, 3 takeBack, 4 unmark 0, 5 flag 1, 6 waste 7, 7 chord 6');
  const [area, ...rest] = openingsOf(log);
  expect(area.opened).toHaveLength(20);
  expect(rest).toEqual([
    { position: 2, dug: [1, 2], opened: [] },
    { position: 7, dug: [0, 2], opened: [0, 2] },
  ]);
});

it.each([
  ['safe forced needless blunder', 0.5],
  ['safe undecided', 1],
  ['undecided', undefined],
])('the accuracy of "%s" is %s', (verdicts, accuracy) => {
  expect(accuracyOf(tally(verdicts.split(' ').map((verdict) => ({ verdict }))))).toBe(accuracy);
});

it('the longest pauses come first, and the wait before the first move is none', () => {
  expect(longestPauses(logOf('900 open 24, 1000 open 0, 4000 open 2, 4500 open 4'), 2))
    .toEqual([{ position: 2, ms: 3000 }, { position: 3, ms: 500 }]);
});

it('ranks mistakes before forced guesses, one that hit before the rest, and then by risk', () => {
  const moves = [['safe', 0], ['forced', 0.9], ['needless', 0.2], ['needless', 0.5], ['needless', 0.1]];
  const judgements = new Map(moves.map(([verdict, chance], at) => [at, { verdict, chance }]));
  const order = (isLost) => rankRisks({ events: moves.map(() => ({ kind: 'open' })) }, isLost, judgements)
    .map(({ position }) => position);
  expect([order(false), order(true)]).toEqual([[3, 2, 4, 1], [4, 3, 2, 1]]);
});
