import fc from 'fast-check';
import { expect, it } from 'vitest';
import {
  cleanNickname, findChallenge, formatChallenge, formatNumbers, codeOf, parseChallenge,
} from './challenge-link.ts';
import { AIDS, CURVE_POINTS, CURVE_TOP } from './challenge-run.ts';

const runs = fc.record({
  ms: fc.nat(), moves: fc.nat(9999), percent: fc.nat(100), aids: fc.subarray([...AIDS]),
});
const listOf = (length, most) => fc.array(fc.nat(most), { minLength: length, maxLength: length });
const common = {
  round: fc.nat(),
  match: fc.record({ id: fc.nat(), side: fc.nat(1), wins: listOf(4, 99) }),
  name: fc.string({ unit: 'grapheme' }).map(cleanNickname),
  board: fc.array(fc.nat(9999)),
  daily: fc.constantFrom(undefined, '2027-01-15'),
  run: runs,
};
const messages = fc.oneof(
  fc.record({ ...common, kind: fc.constant('challenge'), curve: listOf(CURVE_POINTS, CURVE_TOP) }),
  fc.record({
    ...common, kind: fc.constant('answer'), rivalRun: runs, isLate: fc.boolean(),
  }),
);
const [SAMPLE] = fc.sample(messages, { seed: 5, numRuns: 1 });
const LINK = formatChallenge('game', SAMPLE);
const errorOf = (text) => parseChallenge('game', text).error;

it('reads back any message, and names any cut and any changed letter', () => {
  fc.assert(fc.property(messages, fc.nat(), (message, place) => {
    const link = formatChallenge('game', message);
    expect(link).toMatch(/^[\dA-Za-z]+$/);
    expect(parseChallenge('game', link)).toEqual({ ok: true, value: message });
    const at = place % link.length;
    expect(errorOf(link.slice(0, at))).toBe('cut-off');
    expect(errorOf(link.slice(0, at) + (link[at] === 'a' ? 'b' : 'a') + link.slice(at + 1))).toBe('damaged');
  }), { seed: 1, numRuns: 200 });
});

it('keeps reading a link of version 1', () => {
  expect(parseChallenge('game', '100ubJ79101204xX1vY1ZZ1nY123e1WqLnpg1w1c3111fg95K003sNTg').value).toEqual({
    kind: 'answer',
    round: 7,
    match: { id: 9, side: 1, wins: [0, 1, 2, 0] },
    name: 'Лиса',
    board: [3, 40],
    daily: '2027-01-15',
    run: {
      ms: 41_000, moves: 58, percent: 100, aids: ['undo'],
    },
    rivalRun: {
      ms: 9000, moves: 5, percent: 20, aids: [],
    },
    isLate: false,
  });
});

it.each([
  ['newer', formatNumbers([1, 2, 3], 2)],
  ['too-big', `${LINK}${'a'.repeat(1e6)}`],
  ['other-game', formatChallenge('another', SAMPLE)],
  ['damaged', formatChallenge('game', { ...SAMPLE, run: { ...SAMPLE.run, percent: 101 } })],
])('names a link that is %s', (error, link) => {
  expect(errorOf(link)).toBe(error);
});

it('answers any text, and any numbers under a true checksum, with a named error', () => {
  const tag = codeOf('game') % (31 ** 2);
  const numbers = fc.array(fc.oneof(fc.nat(3), fc.nat(), fc.maxSafeNat()), { size: 'medium' });
  const texts = fc.oneof(fc.string({ unit: 'binary' }), numbers.map((list) => formatNumbers([tag, ...list])));
  fc.assert(fc.property(texts, (text) => {
    expect(['cut-off', 'damaged']).toContain(errorOf(text));
  }), { seed: 2, numRuns: 500 });
});

it.each([
  `Обгонишь? (https://a.test/game/#challenge=${LINK}).`,
  `«https://a.test/?lang=ru&challenge=${LINK}»!`,
  `[вызов](https://a.test/#challenge=${LINK}?utm_source=chat)`,
  `https://a.test/#challenge=${LINK}Good luck`,
  `https://a.test/#challenge%3D${LINK}%0A`,
  `https://away.test/?to=https%3A%2F%2Fa.test%2F%23challenge%3D${LINK}&from=chat`,
  `> https://a.test/#challenge=${LINK.replace(/.{20}/g, '$&\r\n> ')}`,
  `https://a.test/#challenge=${LINK.replace(/.{20}/g, '$&\u200b')}`,
])('finds the link in a message: %#', (text) => {
  expect(parseChallenge('game', findChallenge(text)).value).toEqual(SAMPLE);
});

it.each([
  ['  Лиса \n Алиса ', 'Лиса Алиса'],
  ['<b>\u202eA</b>', '<b>A</b>'],
  ['𠮷'.repeat(30), '𠮷'.repeat(24)],
])('cleans the nickname %j', (typed, clean) => {
  expect(cleanNickname(typed)).toBe(clean);
});
