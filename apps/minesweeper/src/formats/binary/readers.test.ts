import { createRandom } from '@igroteka/game-core/random';
import { fold } from '@igroteka/puzzle-kit/model/log';
import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { rules } from '../../rules/game.ts';
import { SEEDED } from '../../rules/testing/boards.ts';
import { dealSchema } from '../deal.ts';
import { anyMouseWork, expectPlayedAs, referee } from '../testing/mouse-referee.ts';
import {
  writeAvf, writeEvf, writeHeaderlessMvf, writeMvf, writeRmv,
} from '../testing/writers.ts';
import { recogniseBinary } from '../recognise.ts';

const DIGITS = [...Buffer.from('0123456789')];
const WRITERS = [
  ['AVF', writeAvf, {}],
  ['AVF', writeAvf, { version: 0, check: [5, 4, 4, 7, 11, 3] }],
  ['RMV', writeRmv, { version: 1 }],
  ['RMV', writeRmv, { version: 2 }],
  ['RMV', writeRmv, { version: 2, scale: 3 }],
  ...[0, 1, 2, 3, 4].map((version) => ['EVF', writeEvf, { version }]),
  ['EVF', writeEvf, { version: 3, style: 'second' }],
  ['EVF', writeEvf, { version: 4, style: 'flips', summary: 8 }],
  ...[5, 6, 7, 8].map((year) => ['MVF', writeMvf, { year, key: year ** 5 }]),
  ['MVF', writeHeaderlessMvf, {}],
  ['MVF', writeHeaderlessMvf, { checksum: DIGITS }],
  ['MVF', writeHeaderlessMvf, { checksum: DIGITS, name: '' }],
].map(([format, writer, options]) => ({
  format, title: `${writer.name} ${JSON.stringify(options)}`, write: (work) => writer(work, options),
}));

const click = (ms, x, y, button = 'l') => [[ms, `${button}c`, x * 16 + 8, y * 16 + 8], [ms + 50, `${button}r`, x * 16 + 8, y * 16 + 8]];
/** Won by an opening, a flag and a click. */
const GAME = {
  width: 8, height: 8, mines: [1], marks: false, events: [...click(0, 7, 7), ...click(500, 1, 0, 'r'), ...click(1200, 0, 0)],
};
const movesOf = (bytes) => recogniseBinary(bytes).value.events.map(({ at, kind, value }) => `${at} ${kind} ${value}`).join('; ');

describe.each(WRITERS)('$title', ({ format, write }) => {
  it('gives the game that a referee plays', () => {
    fc.assert(fc.property(anyMouseWork, (any) => {
      // With every button up at the end, since the oldest MVF lets go of them by itself.
      const rest = ['lr', 'rr'].map((code) => any.events.at(-1).with(1, code));
      const work = { ...any, marks: any.marks && format !== 'EVF', events: [...any.events, ...rest] };
      expect(expectPlayedAs(recogniseBinary(write(work)), referee(work))).toBe(true);
    }), { ...SEEDED, numRuns: 40 });
  });

  it('cut anywhere, is the whole game or is called damaged, under no other name', () => {
    const bytes = write(GAME);
    const whole = recogniseBinary(bytes);
    expect(fold(rules, whole.value).phase).toBe('won');
    for (let length = 0; length < bytes.length; length += 1) {
      const { value, error } = recogniseBinary(bytes.slice(0, length));
      // Cut after its mines, the oldest MVF is an MBF.
      const expected = length === 6 ? { deal: whole.value.deal, events: [] } : whole.value;
      if (value) expect(value).toEqual(expected);
      else expect([{ cause: 'unknownFile' }, { cause: 'damaged' }, { cause: 'damaged', format }]).toContainEqual(error);
    }
  });

  it('with flipped bytes, is a legal game or is refused, under no other name', () => {
    const random = createRandom(format);
    const outcomes = new Set();
    for (let round = 0; round < 400; round += 1) {
      const bytes = write(GAME);
      for (let flips = round % 3; flips >= 0; flips -= 1) {
        bytes[random.below(bytes.length)] ^= 1 + random.below(255);
      }
      const { ok, value, error } = recogniseBinary(bytes);
      outcomes.add(ok);
      if (ok) {
        expect(v.is(dealSchema, value.deal) && fold(rules, value)).toBeTruthy();
        const times = value.events.map(({ at }) => at);
        expect(times).toEqual(times.map((at) => Math.abs(Math.round(at))).sort((a, b) => a - b));
      } else {
        expect([undefined, format]).toContain(error.format);
        expect(error.cause).not.toMatch(/mbf/i);
      }
    }
    expect(outcomes.size).toBe(2);
  });
});

describe('what only one format has', () => {
  const withEvents = (...events) => ({ ...GAME, events });
  const flagged = [...click(0, 7, 7), ...click(100, 1, 0, 'r')];

  it.each([[3, 8, 8, 10], [4, 16, 16, 40], [5, 30, 16, 99]])('AVF level %i is %ix%i', (level, width, height, mines) => {
    const work = {
      ...GAME, width, height, mines: [...Array(mines).keys()],
    };
    const { deal } = recogniseBinary(writeAvf(work, { level })).value;
    expect(deal).toMatchObject({ width, height, mines });
  });

  it('AVF may begin further right than 512 px', () => {
    expect(movesOf(writeAvf({ ...withEvents(...click(0, 59, 0)), width: 60 }))).toBe('0 open 59');
  });

  it('AVF is not read one byte early, where check bytes look like an event', () => {
    const first = [[0, 'lc', 264, 3], [0, 'lr', 264, 3]];
    const read = (...events) => movesOf(writeAvf(
      { ...withEvents(...events), width: 30, mines: [17] },
      { check: [11, 10, 11, 5, 5] },
    ));
    expect(read(...first)).toBe('0 open 16');
    expect(read(...first, [10, 'mv', 270, 4], ...click(100, 18, 0))).toBe('0 open 16; 150 open 18');
    expect(read(...first, ...click(100, 0, 0, 'r'))).toBe('0 open 16; 100 flag 0');
  });

  it.each([[21, 1210], [20, 1200], [19, 1190], [22, 1200]])('MVF that states 1.%i s lasts %i ms', (hundredths, ms) => {
    const { events } = recogniseBinary(writeMvf(GAME, { time: [0, 1, hundredths] })).value;
    expect(events.map(({ at }) => at)).toEqual([0, 450, ms]);
  });

  it('AVF has a press with Shift, and second codes for releases', () => {
    const events = [
      [0, 3, 120, 120], [0, 21, 120, 120], [10, 9, 24, 8], [20, 145, 24, 8],
      [30, 33, 40, 8], [40, 193, 40, 8], [50, 11, 8, 24], [60, 5, 8, 24],
    ];
    expect(movesOf(writeAvf(withEvents(...events)))).toBe('0 open 63; 10 flag 1; 40 waste 2; 60 chord 8');
  });

  it('the time before the first opening does not delay what follows', () => {
    const events = [[10, 'lc', 120, 120], [0, 'lr', 120, 120], [0, 'rc', 24, 8]];
    expect(movesOf(writeAvf(withEvents(...events)))).toBe('0 open 63; 0 flag 1');
  });

  it('RMV plants its early flags first, each as a right click', () => {
    const bytes = writeRmv(withEvents(...click(0, 7, 7)), { flags: [1, 20] });
    expect(movesOf(bytes)).toBe('0 flag 1; 0 flag 20; 0 open 63');
    expect(recogniseBinary(bytes).value.mouse.clicks).toEqual({ left: 1, right: 2, double: 0 });
  });

  it('RMV left of the board is off it', () => {
    expect(movesOf(writeRmv(withEvents(...click(0, 7, 7), [60, 'lc', -6, 8], [70, 'lr', -6, 8]), { version: 1 }))).toBe('0 open 63');
  });

  it('EVF has early flags, and presses both buttons with one code', () => {
    const events = [[0, 8, 24, 8], ...click(0, 7, 7), [60, 9, 8, 24], [90, 'rr', 8, 24]];
    expect(movesOf(writeEvf(withEvents(...events)))).toBe('0 flag 1; 0 open 63; 40 chord 8');
  });

  it('the oldest MVF lets go of a button that is down at its end', () => {
    expect(movesOf(writeHeaderlessMvf(withEvents(...GAME.events.slice(0, -1))))).toMatch(/1150 open 0$/);
  });

  it('a claimed win that the moves do not reach is doubted', () => {
    const doubts = [GAME, withEvents(...flagged)].flatMap((work) => (
      [writeRmv(work, { end: 16 }), writeEvf(work, { summary: 0x80 })]
    )).map((bytes) => recogniseBinary(bytes).value.mouse.doubtful);
    expect(doubts).toEqual([false, false, true, true]);
  });

  it.each([
    ['recursive chords', writeEvf(GAME, { mode: 12 }), { cause: 'otherRules' }],
    ...[11, 12, 13].map((mode) => [`RMV mode ${mode}`, writeRmv(GAME, { mode }), { cause: 'otherRules' }]),
    ['a set of games', Uint8Array.of(0, 0, 32, 98, 95, 49, 0, 0, 0, 0, writeEvf(GAME).length, ...writeEvf(GAME)), { cause: 'evfSet' }],
    ['a reserved event', writeEvf(withEvents(...flagged, [200, 100, 0, 0])), { cause: 'newer', format: 'EVF' }],
    ['a later version', writeRmv(GAME, { version: 3 }), { cause: 'newer', format: 'RMV' }],
    ['a bitmap that lacks a mine', writeEvf(GAME).with(6, 2), { cause: 'unknownFile' }],
    ['a mine listed twice', writeAvf({ ...GAME, mines: [1, 1] }), { cause: 'damaged', format: 'AVF' }],
    ['too small a board', writeRmv({ ...GAME, width: 4 }), { cause: 'size', width: 4, height: 8 }],
    ['no clicks', writeAvf(withEvents([0, 'mv', 1, 1], [0, 'mv', 2, 2])), { cause: 'noMoves' }],
  ])('%s is refused', (_, bytes, fault) => {
    expect(recogniseBinary(bytes).error).toEqual(fault);
  });
});

it('noise is an unknown file', () => {
  const random = createRandom(1);
  for (let round = 0; round < 300; round += 1) {
    const bytes = Uint8Array.from({ length: 100 + round * 20 }, () => random.below(256));
    expect(recogniseBinary(bytes).error).toEqual({ cause: 'unknownFile' });
  }
});
