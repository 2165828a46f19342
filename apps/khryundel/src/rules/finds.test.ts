import { expect, it } from 'vitest';
import {
  feastOn, FINDS, findsOf, putOn, visit,
} from './finds.ts';
import {
  favouriteOf, firstsOf, mergeKeepsakes, NO_KEEPSAKES, withFirst,
} from './keepsakes.ts';

const day = (number) => new Date(Date.UTC(2026, 0, number)).toISOString().slice(0, 10);

function visits(days) {
  let kept = NO_KEEPSAKES;
  const novelties = days.map((number) => {
    const next = visit(kept, day(number));
    ({ kept } = next);
    return next.novelty;
  });
  return { kept, novelties, ids: novelties.map((novelty) => novelty?.id) };
}
const everyDay = (count) => Array.from({ length: count }, (_, index) => index + 1);

it('gives one find on the first visit of a day, and a missed day loses nothing', () => {
  expect(visits([1, 1, 2, 2, 40, 41]).ids).toEqual(['horseshoe', undefined, 'daisy', undefined, 'pipe', 'boat']);
});

it('gives 21 different finds, and then something for every day, never the same within a fortnight', () => {
  const { kept, novelties, ids } = visits(everyDay(200));
  expect(new Set(ids.slice(0, 21)).size).toBe(21);
  expect(findsOf(kept).slice(0, 21)).toEqual(ids.slice(0, 21));
  expect(new Set(novelties.slice(21).map(({ kind }) => kind))).toEqual(new Set(['find', 'dream', 'guest']));
  for (let first = 21; first < 186; first += 1) {
    expect(new Set(ids.slice(first, first + 14)).size).toBe(14);
  }
  expect(ids.slice(21)).toEqual(expect.arrayContaining([...FINDS]));
});

it('after the 21, finds one thing in each month of the year, once', () => {
  const { novelties } = visits(everyDay(500));
  const found = novelties.flatMap(({ kind, id }, index) => (kind === 'find' ? [`${day(index + 1)} ${id}`] : []));
  expect(found.slice(21, 24)).toEqual(['2026-01-22 snowman', '2026-02-01 mittens', '2026-03-01 tulip']);
  expect(found.slice(32)).toEqual(['2026-12-01 snow-globe']);
});

it('joins the months\' finds of two devices, each with its earlier date', () => {
  const [one, other] = [[40, 100], [45, 160]]
    .map((days) => visits([...everyDay(21), ...days]).kept);
  expect(mergeKeepsakes(one, other).monthsFoundOn).toEqual([day(40), day(100), day(160)]);
  expect(mergeKeepsakes(other, one)).toEqual(mergeKeepsakes(one, other));
});

it('gains nothing from a clock set back and put right, and is not stuck after one set forward', () => {
  expect(visits([400, 35, 400, 401]).ids).toEqual(['horseshoe', undefined, undefined, 'daisy']);
  expect(visits([1, 366, 1, 2]).ids).toEqual(['horseshoe', 'daisy', undefined, 'pipe']);
});

it('wears a new garment at once, one to a place, and three at most', () => {
  expect([2, 5, 11, 14, 21].map((count) => visits(everyDay(count)).kept.worn.join())).toEqual([
    'daisy', 'paper-hat', 'paper-hat,boots,glasses', 'boots,glasses,bow', 'medal,cape,crown',
  ]);
  expect(putOn({ ...NO_KEEPSAKES, worn: ['crown', 'bow'] }, 'daisy').worn).toEqual(['bow', 'daisy']);
});

it.each([
  ['2026-03-10', '2026-03-10', undefined],
  ['2026-04-10', '2026-03-10', { kind: 'birthday', months: 1 }],
  ['2026-04-30', '2026-03-31', { kind: 'birthday', months: 1 }],
  ['2027-03-10', '2026-03-10', { kind: 'birthday', months: 12 }],
  ['2027-04-10', '2026-03-10', undefined],
  ['2029-02-28', '2028-02-29', { kind: 'birthday', months: 12 }],
  ['2032-02-28', '2028-02-29', undefined],
  ['2026-12-30', '2026-03-10', undefined],
  ['2026-12-31', '2026-03-10', { kind: 'new-year-eve' }],
  ['2027-01-01', '2026-03-10', { kind: 'new-year' }],
  ['2026-12-31', '2026-10-31', { kind: 'new-year-eve' }],
  ['2027-01-01', '2026-12-01', { kind: 'new-year' }],
  ['2027-01-01', '2026-01-01', { kind: 'birthday', months: 12 }],
  ['2027-01-03', '2026-03-10', undefined],
])('%s, for a pig born on %s, is %j', (today, bornOn, feast) => {
  expect(feastOn(today, bornOn)).toEqual(feast);
});

it('keeps a first time once, and for that pig alone', () => {
  const pig = { pace: 'normal', bornAt: 5 };
  const kept = [[pig, 10], [pig, 20], [{ pace: 'fast', bornAt: 7 }, 30]]
    .reduce((before, [who, at]) => withFirst(before, who, 'fed', at), NO_KEEPSAKES);
  expect([firstsOf(kept, pig), firstsOf(kept, { ...pig, bornAt: 6 })]).toEqual([{ fed: 10 }, {}]);
});

it('makes each food the favourite of some pigs', () => {
  expect(new Set(everyDay(30).map((bornAt) => favouriteOf({ pace: 'normal', bornAt }))).size).toBe(3);
});
