import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { givenDeal, LETTERS, unpackLayout } from '../rules/deal.ts';
import { anyDeal, drawn, SEEDED } from '../rules/testing/boards.ts';
import { parseBoard, formatShortBoard } from './board.ts';
import { dealSchema } from './deal.ts';
import { formatMbf } from './mbf.ts';
import { recogniseBinary, recogniseText } from './recognise.ts';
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
    ['numbers with an exponent', ROWS.map((row) => [...row].join(';').replaceAll('.', '0E+00')).join('\n')],
    ['numbered columns', `1,2,3,4,5,6\n${ROWS.map((row) => [...row].join(',')).join('\n')}`],
    ['quoted commas', ROWS.map((row) => `"${[...row].join('","')}"`).join('\n')],
    ['dots made into an ellipsis', ROWS.join('\n').replaceAll('...', '…')],
    ...['6 5', '5 6', '6,5', '6;5;3', '6\t5', '6 5 3', '6', '6*5', '6x5:', 'Size: 6 x 5', 'Width: 6\nHeight: 5']
      .map((size) => [`the size as ${size}`, `${size}\n${ROWS.join('\n')}`]),
    ['the size over spaced cells', `6 5\n${ROWS.map((row) => [...row].join(' ')).join('\n')}`],
    ['the size before the first row', `6x5:${ROWS.join('/')}`],
    ['a label before the first row', `Поле: ${ROWS.join('/')}`],
    ['figures below', `${ROWS.join('\n')}\nMines: 3\n3BV: 4\nВремя 12,5 с`],
    ['a link below', `${ROWS.join('\n')}\nhttps://example.com/boards`],
    ['rows joined by spaces', ROWS.join(' ')],
    ['a JSON array', JSON.stringify(ROWS)],
    ['a JSON array of arrays', JSON.stringify(ROWS.map((row) => [...row]))],
    ['a contest\'s size and end mark', `5 6\n${ROWS.join('\n')}\n0 0\n`],
    ['a quotation', ROWS.map((row) => `> ${row}`).join('\n')],
    ['escaped stars', ROWS.join('\n').replaceAll('*', '\\*')],
    ['a spoiler', `||${ROWS.join('\n')}||`],
    ['a ruled table', ROWS.map((row) => `| ${[...row].join(' | ')} |`).join('\n|---|---|\n')],
    ['words around the short form', `Try ${formatShortBoard(deal)} tonight!`],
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
    [`*,1,#N/A,0,0,0\n${ROWS.join('\n')}`, { row: 1, column: 3, symbol: '#N/A' }],
    [`#DIV/0!,1,*,0,0,0\n${ROWS.join('\n')}`, { row: 1, column: 1, symbol: '#DIV/0!' }],
    [`${ROWS.join('\n')}\n*\t1\t#DIV/0!\t0\t0\t0`, { row: 6, column: 3, symbol: '#DIV/0!' }],
    [`${ROWS.join('\n')}\n*;1;0;0;#ДЕЛ/0!;0`, { row: 6, column: 5, symbol: '#ДЕЛ/0!' }],
    [`${ROWS.join('\n')}\n${'#REF!,'.repeat(6)}`, { row: 6, column: 1, symbol: '#REF!' }],
    [`${ROWS.join('\n')}\n..ab..`, { row: 6, column: 3, symbol: 'a' }],
    [ROWS.toSpliced(2, 0, 'and then').join('\n'), { cause: 'symbol', row: 3 }],
    [`6 9\n${ROWS.join('\n')}`, { cause: 'statedSize', stated: '6×9', height: 5 }],
    [`6x9\n${ROWS.join('\n')}`, { cause: 'statedSize', stated: '6×9', height: 5 }],
    [`7 7\n${ROWS.join('\n')}`, { cause: 'statedSize', stated: '7×7' }],
    ['https://sweeper.example/#/game?b=1&m=0g4120081040g0o00', { cause: 'otherLink' }],
    ['Смотри: sweeper.example/game/4000000000', { cause: 'otherLink' }],
    ['https://example.com/news/2026', { cause: 'address' }],
    ['https://example.com/examiner/2026', { cause: 'address' }],
    ['Правила игры описаны на https://example.com/minesweeper, почитайте их...', { cause: 'unknown' }],
    ['?b=3&m=00000g41', { cause: 'otherLink' }],
    ['9x9:4,4,m00b7c1e2f0a9d8c7b6a5f', { cause: 'tathamId' }],
    ['16X16:U0123456789ABCDEF', { cause: 'tathamId' }],
    ['9x9:r10,u,5f3a9c', { cause: 'tathamId' }],
    ['9x9n10#123456789012345', { cause: 'tathamId' }],
    ['https://puzzles.example/mines.html#9x9%3A4%2C4%2Cm00b7c1e2', { cause: 'tathamId' }],
    ['4x4:14,4,5,11,0,9,13,12,15,3,2,7,1,8,10,6', { cause: 'unknown' }],
    ['||:one:||||:bomb:||||:one:||\n'.repeat(5), { cause: 'chatBoard' }],
    ['||1\ufe0f\u20e3|| ||\u{1f4a3}|| ||1\ufe0f\u20e3||\n'.repeat(5), { cause: 'chatBoard' }],
    [`5x5x3\n${'01HHH\n02FHH\n'.repeat(2)}00000\nCreated by a solver`, { cause: 'position' }],
    [['xxxxx*', ...ROWS].join('\n'), { cause: 'symbol', row: 1, symbol: 'x' }],
    [['oooo..', ...ROWS].join('\n'), { cause: 'symbol', row: 1, symbol: 'o' }],
    [ROWS.with(3, '....9.').join('/'), { cause: 'symbol', row: 4, symbol: '9' }],
    [ROWS.with(2, '..*..').join('/'), { cause: 'ragged', row: 3, length: 5 }],
    ['4 4\n*...\n....\n.*..\n....\n0 0', { cause: 'size', width: 4, height: 4 }],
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
    expect(recogniseBinary(png).error).toEqual({ cause: 'unknownFile' });
  });

  it.each([
    { mines: 4 }, { width: 7 }, { layout: 'BAEA!' }, { layout: undefined }, { start: 0 }, { start: 1.5 }, { mode: 'x' },
  ])('a saved deal with %o is impossible', (change) => {
    expect(v.is(dealSchema, deal)).toBe(true);
    expect(v.is(dealSchema, { ...deal, ...change })).toBe(false);
  });
});

describe('any input gives the right board or the right cause', () => {
  const anyCell = fc.tuple(anyDeal, fc.nat()).map(([board, place]) => {
    const cell = place % (board.width * board.height);
    const rows = formatTextBoard(board).trim().split('\n').map((row) => [...row]);
    return { rows, y: Math.floor(cell / board.width), x: cell % board.width };
  });
  const changed = ({ rows, x, y }, ...signs) => rows.with(y, rows[y].toSpliced(x, 1, ...signs));
  const written = (rows, between) => rows.map((row) => row.join(between)).join('\n');
  const anySeparator = fc.constantFrom('', ' ', ',', ';', '\t');

  it('a cell changed to another gives that other board', () => {
    fc.assert(fc.property(anyCell, anySeparator, fc.constantFrom(...'*.08'), (cell, between, sign) => {
      const picture = written(changed(cell, sign), '').replaceAll('\n', ' ');
      expect(recogniseText(written(changed(cell, sign), between)))
        .toEqual(picture.includes('*') ? opened(drawn(picture)) : { ok: false, error: { cause: 'noMines' } });
    }), { ...SEEDED, numRuns: 500 });
  });

  it('a stray sign is named, with its place', () => {
    fc.assert(fc.property(anyCell, anySeparator, fc.constantFrom(...'9oЖ#@!<'), (cell, between, symbol) => {
      expect(recogniseText(written(changed(cell, symbol), between)).error).toEqual({
        cause: 'symbol', row: cell.y + 1, column: cell.x + 1, symbol,
      });
    }), { ...SEEDED, numRuns: 500 });
  });

  it('a lost cell is a ragged row', () => {
    fc.assert(fc.property(anyCell, anySeparator, (cell, between) => {
      expect(recogniseText(written(changed(cell), between)).error)
        .toMatchObject({ cause: 'ragged', row: cell.y + 1 });
    }), SEEDED);
  });

  it('MBF with a byte changed is read only if it still lists its mines', () => {
    let read = 0;
    fc.assert(fc.property(anyDeal, fc.nat(), fc.nat(16), (board, at, byte) => {
      const bytes = formatMbf(board).with(at % formatMbf(board).length, byte);
      const [width, height, high, low, ...places] = bytes;
      const mines = new Set(places.flatMap((x, index) => (
        index % 2 || x >= width || places[index + 1] >= height ? [] : places[index + 1] * width + x
      )));
      const isSound = Math.min(width, height) >= 5 && high === 0
        && low === board.mines && mines.size === low;
      const layout = Uint8Array.from({ length: width * height }, (_, cell) => mines.has(cell));
      expect(recogniseBinary(bytes).value?.deal)
        .toEqual(isSound ? givenDeal({ width, height }, layout) : undefined);
      read += Number(isSound);
    }), { ...SEEDED, numRuns: 1000 });
    expect(read).toBeGreaterThan(200);
  });

  it('noise never throws, nor gives a board that cannot be played', () => {
    const texts = anyDeal.chain((board) => (
      fc.constantFrom(formatTextBoard(board), formatShortBoard(board), hexOf(formatMbf(board)))
    ));
    const noise = fc.string({ unit: 'binary', maxLength: 3 });
    let read = 0;
    fc.assert(fc.property(texts, fc.nat(), fc.nat(9), noise, (text, at, cut, extra) => {
      const signs = [...text];
      const { value } = recogniseText(signs.toSpliced(at % signs.length, cut, extra).join(''));
      if (value) expect(v.is(dealSchema, value.deal)).toBe(true);
      read += Number(Boolean(value));
    }), { ...SEEDED, numRuns: 2000 });
    expect(read).toBeGreaterThan(20);
  });
});

// A parser that is quadratic in its input would not finish these at all.
describe('far more text than a board has', () => {
  it.each([' ', '\n', '*', '1', 'a\n', '00 ', '*/', '\r', '|', ':', 'a.', '1x'])('a flood of %j is refused', (unit) => {
    const flood = unit.repeat(100_000);
    for (const start of ['', 'Events:\nBoard:\n', `Board:\n${ROWS.join('\n')}\nEvents:\n0 lc (`]) {
      expect(recogniseText(`${start}${flood}x`).ok).toBe(false);
    }
  }, 60_000);

  it('and so are many short lines over a long one', () => {
    expect(recogniseText(`${'ab\n'.repeat(100_000)}${'*/'.repeat(100_000)}`).error).toMatchObject({ cause: 'size' });
  }, 60_000);

  it('text past the limit of words is refused unread, and empty rows do not count', () => {
    expect(recogniseText('..*..\n'.repeat(250_001)).error).toEqual({ cause: 'tooWordy' });
    expect(recogniseText(ROWS.join('\n') + '\n,,,,,'.repeat(300_000))).toEqual(opened(deal));
  });
});

it.each([
  `board = Board(${JSON.stringify(ROWS)})`,
  `solve(${JSON.stringify(ROWS)});`,
  `let grid = vec!${JSON.stringify(ROWS)};`,
  JSON.stringify({ board: ROWS }),
  `String[] field = {\n${ROWS.map((row) => `  "${row}",\n`).join('')}};`,
  `grid = ${JSON.stringify(ROWS.map((row) => [...row]))};`,
  `char grid[5][6] = {${ROWS.map((row) => `{'${[...row].join("','")}'}`).join(', ')}};`,
])('reads a board in a line of a program: %s', (text) => {
  expect(recogniseText(text)).toEqual(opened(deal));
});
