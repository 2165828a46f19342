// One row a line, or rows joined by `/`. `*` is a mine; `.`, `0` or a clue digit is safe.
import { type Parsed, refused } from '@igroteka/game-core/parsed';
import { type Deal, unpackLayout } from '../rules/deal.ts';
import { isPlayableSize, MIN_SIDE } from '../rules/level.ts';
import { checkedDeal } from './checked.ts';
import type { Fault } from './fault.ts';

const FOREIGN = /[^*.0-8]/u;
const DATE = /^\d\d?([./])\d\d?\1(20)\d\d$/;
const SIZE = /^([5-9]|[1-9]\d|100)[x×х]([5-9]|[1-9]\d|100)([x×х/]\d+)?$/i;
/** What spreadsheets, editors and chats put around and between cells. */
const PADDING = /[\s,;|"'`\u200b-\u200d\u2060]+/;
/** Column numbers over a table. No top row without mines can hold a 4. */
const RULER = /^0?12345\d*$/;

/** A line's runs of signs; in a table, its cells. Word processors turn three dots into one sign. */
function fieldsOf(line: string): string[] {
  const fields = line.normalize('NFKC').split(PADDING).filter(Boolean);
  // A table may write the clue 1 as 1.0.
  return fields.length < MIN_SIDE ? fields : fields.map((field) => field.replace(/^(\d)\.00?$/, '$1'));
}

/** A row with a typo must be reported, not skipped as a title: it is mostly made of cells. */
function isTitle(fields: readonly string[], below: string): boolean {
  const line = fields.join('');
  if (DATE.test(line) || SIZE.test(line)) return true;
  if (fields.length >= MIN_SIDE && RULER.test(line)) return true;
  if (!FOREIGN.test(line.replaceAll('/', ''))) return false;
  const strays = fields.filter((field) => !/^[*.0-8]$/.test(field));
  if (fields.length >= MIN_SIDE && strays.length * 2 < fields.length) return false;
  const [row] = line.split('/');
  const sameLength = row.length === below.split('/')[0].length;
  const isMostly = (cells: RegExp): boolean => row.replace(cells, '').length * 2 < row.length;
  // As long as a row, it is one if it has a mine, or has one letter in place of its cells.
  const isBadRow = row.includes('*') || new Set(row.match(/\p{L}/gu)).size === 1;
  return !isMostly(/[*.0]/g) && !(sameLength && (isBadRow || isMostly(/[*.0-8]/g)));
}

export function parseRows(rows: readonly string[]): Parsed<Deal, Fault> {
  if (rows.length === 0) return refused({ cause: 'empty' });
  const size = { width: rows[0].length, height: rows.length };
  for (const [index, { length }] of rows.entries()) {
    const row = index + 1;
    const symbol = FOREIGN.exec(rows[index])?.[0];
    if (symbol) return refused({ cause: 'symbol', row, symbol });
    if (length !== size.width) {
      return refused({
        cause: 'ragged', row, length, expected: size.width,
      });
    }
  }
  if (!isPlayableSize(size)) return refused({ cause: 'size', ...size });
  return checkedDeal(size, Uint8Array.from(rows.join(''), (sign) => Number(sign === '*')));
}

export function parseTextBoard(text: string): Parsed<Deal, Fault> {
  const lines = text.split(/[\r\n]+/).map(fieldsOf).filter((fields) => fields.length > 0);
  const last = lines.at(-1)?.join('') ?? '';
  const first = lines.findIndex((fields) => fields === lines.at(-1) || !isTitle(fields, last));
  return parseRows(lines.slice(first).flatMap((fields) => fields.join('').split('/')).filter(Boolean));
}

export function formatTextBoard(deal: Deal): string {
  const signs = Array.from(unpackLayout(deal, deal.layout ?? ''), (mine) => (mine ? '*' : '.')).join('');
  return Array.from({ length: deal.height }, (_, row) => (
    `${signs.slice(row * deal.width, (row + 1) * deal.width)}\n`
  )).join('');
}
