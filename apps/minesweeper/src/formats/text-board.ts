// One row a line, or rows joined by `/`. `*` is a mine; `.`, `0` or a clue digit is safe.
import { type Parsed, refused } from '@igroteka/game-core/parsed';
import { type Deal, unpackLayout } from '../rules/deal.ts';
import { isPlayableSize, MIN_SIDE } from '../rules/level.ts';
import { checkedDeal, type Fault } from './fault.ts';
import { type Fields, findGrid, NOT_A_CELL } from './grid-lines.ts';

const QUOTED_LENGTH = 12;

/** In a table the whole cell is quoted; in a run of signs, the one sign. */
function findBadSymbol(fields: Fields): { column: number, symbol: string } | undefined {
  const match = NOT_A_CELL.exec(fields.join(''));
  if (!match) return undefined;
  if (fields.length < MIN_SIDE) return { column: match.index + 1, symbol: match[0] };
  const at = fields.findIndex((field) => NOT_A_CELL.test(field));
  return { column: at + 1, symbol: fields[at].slice(0, QUOTED_LENGTH) };
}

export function parseRows(rows: readonly Fields[]): Parsed<Deal, Fault> {
  if (rows.length === 0) return refused({ cause: 'empty' });
  // The first row is the odd one out if the next two agree.
  const [first, second, third] = rows.slice(0, 3).map((fields) => fields.join('').length);
  const size = { width: rows.length > 2 && second === third ? second : first, height: rows.length };
  for (const [index, fields] of rows.entries()) {
    const row = index + 1;
    const bad = findBadSymbol(fields);
    if (bad) return refused({ cause: 'symbol', row, ...bad });
    const { length } = fields.join('');
    if (length !== size.width) {
      return refused({
        cause: 'ragged', row, length, expected: size.width,
      });
    }
  }
  if (!isPlayableSize(size)) return refused({ cause: 'size', ...size });
  return checkedDeal(size, Uint8Array.from(rows.flat().join(''), (sign) => Number(sign === '*')));
}

export function parseTextBoard(text: string): Parsed<Deal, Fault> {
  const { rows, stated } = findGrid(text);
  const board = parseRows(rows);
  if (!board.ok || !stated) return board;
  const { width, height } = board.value;
  const { sides, strict } = stated;
  // Programs write the sides in either order. Where just one agrees, part of the grid was lost.
  const agrees = sides.includes(width) && sides[0] * sides[1] === width * height;
  if (agrees || !(strict || sides.includes(width) || sides.includes(height))) return board;
  return refused({
    cause: 'statedSize', stated: sides.join('×'), width, height,
  });
}

export function formatTextBoard(deal: Deal): string {
  const signs = Array.from(unpackLayout(deal, deal.layout ?? ''), (mine) => (mine ? '*' : '.')).join('');
  return Array.from({ length: deal.height }, (_, row) => (
    `${signs.slice(row * deal.width, (row + 1) * deal.width)}\n`
  )).join('');
}
