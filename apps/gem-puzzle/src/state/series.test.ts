import { createRandom } from '@igroteka/game-core/random';
import { fold } from '@igroteka/puzzle-kit/model/log';
import * as v from 'valibot';
import { expect, it } from 'vitest';
import { splitSeries, splitsOf } from '../analysis/splits.ts';
import { formatSeries, parseSeries } from '../formats/board.ts';
import { dealSchema } from '../formats/deal.ts';
import { isSolved, shuffle } from '../rules/board.ts';
import { parseCategory } from '../rules/category.ts';
import { reveals, rules } from '../rules/game.ts';
import { logOf } from '../rules/line.ts';
import { shuffleSeries } from '../rules/series.ts';
import { teach } from '../solver/index.ts';

const dealOf = ([tiles, ...later]) => ({ tiles, later, ranked: true });
const wayHome = (tiles) => [...teach(tiles).map(({ moves }) => moves).join('')];

/** A move every 100 ms. */
const solve = (boards) => ({
  deal: dealOf(boards),
  events: boards.flatMap((tiles) => logOf(tiles, wayHome(tiles)).events)
    .map((event, place) => ({ ...event, at: 100 * (place + 1) })),
});

it.each([
  [5, 3, [9, 9, 9, 9, 9], '3x3-marathon-5'],
  [42, 3, Array(42).fill(9), '3x3-marathon-42'],
  ['relay', 5, [25, 16, 9], '5x5-relay'],
  ['relay', 3, [9], '3x3'],
])('plays course %s of size %i as one game, with a split and a leg a board', (course, size, cells, category) => {
  const boards = shuffleSeries(course, size, createRandom(1));
  const lengths = boards.map((tiles) => wayHome(tiles).length);
  const log = solve(boards);
  const end = fold(rules, log);
  expect(boards.map(({ length }) => length)).toEqual(cells);
  expect([rules.phase(end), rules.score(end)]).toEqual(['won', { category, moves: log.events.length, ranked: true }]);
  expect(parseCategory(category)).toMatchObject({ size });
  expect(splitsOf(log, 'rows').at(-1)).toEqual({ moves: end.moves, ms: 100 * end.moves });
  const legs = splitSeries(log);
  expect(legs.map(({ moves, ms }) => [moves, ms])).toEqual(lengths.map((n) => [n, 100 * n]));
  expect(legs.every((leg) => isSolved(fold(rules, leg.log).tiles))).toBe(true);
});

const RELAY = shuffleSeries('relay', 4, createRandom(2));

it('brings on the next board with the move that solves one, and that move stands', () => {
  const { deal, events } = solve(RELAY);
  const moves = wayHome(RELAY[0]).length;
  const log = { deal, events: events.slice(0, moves) };
  const game = fold(rules, log);
  expect([rules.phase(game), game.tiles]).toEqual(['playing', RELAY[1]]);
  expect(rules.apply(game, { at: 1e6, kind: 'undo', value: 0 })).toBeUndefined();
  expect(splitsOf(log, 'fringe')).toEqual([{ moves, ms: 100 * moves }]);
});

it('is given away by a review of any of its boards, and gives any of them away', () => {
  const [series, last, other] = [RELAY, [RELAY[1]], [shuffle(3, createRandom(9))]].map(solve);
  expect([[last, series], [series, last], [other, series]]
    .map(([seen, played]) => reveals(seen, rules.begin(played.deal)))).toEqual([true, true, false]);
});

it('stores only boards that make a course', () => {
  const [big, small] = RELAY;
  expect([[big], RELAY, [small, big], [big, big], [big, [2, 1, 3, 4, 5, 6, 7, 8, 0]]]
    .map((boards) => v.is(dealSchema, dealOf(boards)))).toEqual([true, true, false, false, false]);
});

it('is written as text, and names the board with a fault', () => {
  const text = formatSeries(RELAY);
  expect(parseSeries(text)).toEqual({ ok: true, value: RELAY });
  expect(parseSeries(`> ${text.replace(' > ', '\r\n> ')}\r\n>`).value).toEqual(RELAY);
  expect(parseSeries(text.slice(0, -2)).error).toMatchObject({ cause: 'bad-board', board: 2 });
  expect(parseSeries(`${text} > ${text}`).error).toEqual({ cause: 'no-course', boards: 4 });
  expect(['> 8 2 0\n> 4 6 1\n> 3 7 5', '> 8 2 0/4 6 1/3 7 5\n> R2U2'].map(parseSeries)).toEqual([undefined, undefined]);
});
