import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { LETTERS, unpackLayout } from '../rules/deal.ts';
import { anyDeal, drawn, SEEDED } from '../rules/testing/boards.ts';
import { parseBoard } from './board.ts';
import { dealSchema } from './deal-schema.ts';
import { formatMbf } from './mbf.ts';
import { isBinary, recogniseBinary, recogniseText } from './recognise.ts';
import { formatShortBoard } from './short-board.ts';
import { formatTextBoard } from './text-board.ts';

const ROWS = ['*.....', '......', '..*...', '......', '.....*'];
const deal = drawn(ROWS.join(' '));
const opened = (board) => ({ ok: true, value: { deal: board, events: [] } });
const hexOf = (bytes) => Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join(' ');

describe('round trips', () => {
  it.each([
    ['text', (board) => recogniseText(formatTextBoard(board))],
    ['the short form', (board) => recogniseText(formatShortBoard(board))],
    ['MBF', (board) => recogniseBinary(formatMbf(board))],
    ['MBF as hex', (board) => recogniseText(hexOf(formatMbf(board)))],
  ])('through %s', (_, travel) => {
    fc.assert(fc.property(anyDeal, (board) => {
      expect(travel(board)).toEqual(opened(board));
    }), SEEDED);
  });

  it('keep the marked start in the short form', () => {
    fc.assert(fc.property(anyDeal, (board) => {
      const marked = { ...board, start: unpackLayout(board, board.layout).indexOf(0) };
      expect(parseBoard(formatShortBoard(marked)).value).toEqual(marked);
    }), SEEDED);
  });

  it('write what other programs and old links expect', () => {
    expect(hexOf(formatMbf(deal))).toBe('06 05 00 03 00 00 02 02 05 04');
    expect(formatShortBoard({ ...deal, start: 5 })).toBe('6x5x3s5-BAEAgU');
  });
});

describe('a board as people write it', () => {
  it.each([
    ['slashes', ROWS.join('/')],
    ['slashes and spaces', ` ${ROWS.join(' / ')}/ `],
    ['Windows line ends and empty rows', `\r\n${ROWS.join('\r\n\r\n')}\r\n`],
    ['a title', `Эксперт 6x5/3\n${ROWS.join('\n')}`],
    ['a title as long as a row', `Поле №1\n${ROWS.join('\n')}`],
    ['a title over slashes', `My board:\n${ROWS.join('/')}`],
    ['a date for a title', `25.12.2026\n${ROWS.join('\n')}`],
    ['a title over the short form', `Моё поле\r\n\r\n ${formatShortBoard(deal)}\r\n`],
    ['a fenced short form', `\`\`\`\n${formatShortBoard(deal)}\n\`\`\``],
    ['a code fence', `\`\`\`\n${ROWS.join('\n')}\n\`\`\``],
    ['zeros and clues', '*10000\n121100\n01*100\n011111\n00001*'],
    ['a spreadsheet', ROWS.map((row) => [...row].join('\t')).join('\n')],
    ['numbers written with a point', ROWS.map((row) => [...row].join(';').replaceAll('.', '0.0')).join('\n')],
    ['numbered columns', `1,2,3,4,5,6\n${ROWS.map((row) => [...row].join(',')).join('\n')}`],
    ['quoted commas', ROWS.map((row) => `"${[...row].join('","')}"`).join('\n')],
    ['dots made into an ellipsis', ROWS.join('\n').replaceAll('...', '…')],
    ['titled hex in capitals', 'Board\n06 05 00 03\n05 04 00 00 02 02\n'],
  ])('with %s', (_, text) => {
    expect(recogniseText(text)).toEqual(opened(deal));
  });
});

it.each(['10x10', '5x5x2', '5 × 5', '5х5/2', 'Board', '-----'])('%j is a title, though as long as a row', (title) => {
  const rows = '.*.*. ..... ..... ..... .....';
  expect(recogniseText(`${title}\n${rows.replaceAll(' ', '\n')}`)).toEqual(opened(drawn(rows)));
});

describe('refusals name the cause', () => {
  it.each([
    [' \n', { cause: 'empty' }],
    ['Hello there', { cause: 'unknown' }],
    [ROWS.with(0, '*.x...').join('\n'), { cause: 'symbol', row: 1, symbol: 'x' }],
    [`*,1,#N/A,0,0,0\n${ROWS.join('\n')}`, { cause: 'symbol', row: 1, symbol: '#' }],
    [['xxxxx*', ...ROWS].join('\n'), { cause: 'symbol', row: 1, symbol: 'x' }],
    [['oooo..', ...ROWS].join('\n'), { cause: 'symbol', row: 1, symbol: 'o' }],
    [ROWS.with(3, '....9.').join('/'), { cause: 'symbol', row: 4, symbol: '9' }],
    [ROWS.with(2, '..*..').join('/'), { cause: 'ragged', row: 3, length: 5 }],
    ['*../.../...', { cause: 'size', width: 3, height: 3 }],
    [`${'*'.padEnd(101, '.')}\n`.repeat(5), { cause: 'size', width: 101 }],
    ['...../'.repeat(5), { cause: 'noMines' }],
    ['*****/'.repeat(5), { cause: 'noSafeCell' }],
    ['06 05 00 03 00 00 02 02 0', { cause: 'mbfLength', length: 8, expected: 10 }],
    ['06 05 00 01 06 00', { cause: 'mineOutside', column: 7, row: 1 }],
    ['06 05 00 02 01 02 01 02', { cause: 'mineRepeated', column: 2, row: 3 }],
    ['FF 05 00 01 00 00', { cause: 'size', width: 255 }],
    [formatShortBoard({ ...deal, layout: 'BAEBg' }), { cause: 'linkDamaged' }],
    [formatShortBoard({ ...deal, start: 0 }), { cause: 'linkDamaged' }],
    [formatShortBoard({ ...deal, start: 30 }), { cause: 'linkDamaged' }],
  ])('%j', (text, fault) => {
    expect(recogniseText(text).error).toMatchObject(fault);
  });

  it('for a link cut anywhere after its size', () => {
    const link = formatShortBoard({ ...deal, start: 5 });
    for (let length = 5; length < link.length; length += 1) {
      expect(parseBoard(link.slice(0, length)).error).toEqual({ cause: 'linkCut' });
    }
  });

  it('for a link with any one sign mistyped', () => {
    const link = [...formatShortBoard({ ...deal, start: 5 })];
    const typos = link.flatMap((_, at) => [...LETTERS].map((sign) => link.with(at, sign).join('')));
    expect(new Set(typos.filter((typo) => parseBoard(typo).ok))).toEqual(new Set([link.join('')]));
  });

  it('for a picture', () => {
    const png = Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10, 0, 0);
    expect(isBinary(png)).toBe(true);
    expect(recogniseBinary(png).error).toEqual({ cause: 'unknown' });
    expect(isBinary(Buffer.from('\ufeff*....', 'utf16le'))).toBe(false);
  });

  it.each([
    { mines: 4 }, { width: 7 }, { layout: 'BAEA!' }, { layout: undefined }, { start: 0 }, { start: 1.5 }, { mode: 'x' },
  ])('a saved deal with %o is impossible', (change) => {
    expect(v.is(dealSchema, deal)).toBe(true);
    expect(v.is(dealSchema, { ...deal, ...change })).toBe(false);
  });
});

describe('any input gives a playable board or a named cause', () => {
  const expectAnswer = (result) => {
    expect(result.ok ? v.is(dealSchema, result.value.deal) : result.error.cause).toBeTruthy();
  };

  it('damaged text', () => {
    const texts = anyDeal.chain((board) => (
      fc.constantFrom(formatTextBoard(board), formatShortBoard(board), hexOf(formatMbf(board)))
    ));
    const noise = fc.string({ unit: 'binary', maxLength: 3 });
    fc.assert(fc.property(texts, fc.nat(), fc.nat(9), noise, (text, at, cut, extra) => {
      const signs = [...text];
      expectAnswer(recogniseText(signs.toSpliced(at % signs.length, cut, extra).join('')));
    }), { ...SEEDED, numRuns: 2000 });
  });

  it('damaged bytes', () => {
    fc.assert(fc.property(anyDeal, fc.nat(), fc.nat(255), fc.nat(50), (board, at, byte, cut) => {
      const bytes = formatMbf(board);
      expectAnswer(recogniseBinary(bytes.with(at % bytes.length, byte).slice(0, cut)));
    }), { ...SEEDED, numRuns: 2000 });
  });

  // A parser that is quadratic in its input would not finish these at all.
  it.each([' ', '\n', '*', '1', 'a\n', '00 ', '*/', '\r'])('a flood of %j', (unit) => {
    const flood = unit.repeat(200_000);
    for (const start of ['', 'Events:\nBoard:\n', `Board:\n${ROWS.join('\n')}\nEvents:\n0 lc (`]) {
      expectAnswer(recogniseText(`${start}${flood}x`));
    }
  }, 60_000);
});
