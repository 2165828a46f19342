// Finds the rows of a grid in pasted text: cuts lines into cells, and sets aside what stands above
// and below. A row with a typo is kept and reported, as dropping it would give a different board.
import { MAX_SIDE, MIN_SIDE } from '../rules/level.ts';

/** A line's runs of signs; in a table, its cells. */
export type Fields = readonly string[];

export const NOT_A_CELL = /[^*.0-8]/u;
/** What spreadsheets, editors, programs and chats put around and between cells. */
const PADDING = /[\s,;|"'`[\](){}\u200b-\u200d\u2060]+/;
/** Rows end with their lines, or with their brackets in an array of arrays. */
const LINE_BREAK = /[\r\n][\s,;]*|[\]})], ?[[{(]/;
const DATE = /^\d\d?([./])\d\d?\1(20)\d\d$/;
const SIZE = /^([5-9]|[1-9]\d|100)[x×х*]([5-9]|[1-9]\d|100)([x×х*/]\d+)?:?$/i;
/** Column numbers over a table. No top row without mines can hold a 4. */
const COLUMN_NUMBERS = /^0?12345\d*$/;
/** `Board:` or `5x5:` before the first row, or a chat's mark of a quotation. */
const LABEL = /^[^:*]{0,80}[\p{L}x×]\d{0,3} ?:(?=[\s"[]*[*.\d]{5}|[\s"[]*[*.])|^ ?>/u;
/** `grid = ` or `grid = Board` before a bracket or a quote, in a line of a program. */
const ASSIGNMENT = /^[^=*]{1,80}=[\w. ]{0,40}(?=[[({"'])/;
/** Any other code before the bracket of the first quoted row, such as `solve(` or `vec![`. */
const CALL = /^(?:(?!["'][*.\d])[^*]){1,80}[[({] ?(?=["'][*.\d])/;
/** The lines that are drawn between a table's rows. */
const BORDER = /^[-+=:─-╿]+$/;

function fieldsOf(line: string): Fields {
  const fields = line.replace(CALL, '').replace(ASSIGNMENT, '').replace(LABEL, '')
    .split(PADDING)
    .filter(Boolean);
  // A table may write the clue 1 as 1.0 or 1E+00.
  return fields.length < MIN_SIDE ? fields : fields.map((field) => field.replace(/^(\d)(?:\.00?|(?:\.0+)?e\+?0+)$/i, '$1'));
}

/** `5 5` or `30 16 99`, or one number too short to be a row. */
function isBareSize(fields: Fields, width: number): boolean {
  const first = Number(fields[0]);
  return fields.length <= 3 && fields.every((field) => /^[1-9]\d{0,3}$/.test(field))
    && (fields.length > 1
      ? first >= MIN_SIDE || Number(fields[1]) === width
      : first <= MAX_SIDE && fields[0].length < width);
}

function isTitle(fields: Fields, width: number): boolean {
  const line = fields.join('');
  // A star is also a mine, so `16*16` is a row where it is as long as one.
  if (SIZE.test(line)) return !line.includes('*') || line.length !== width;
  if (DATE.test(line) || isBareSize(fields, width)) return true;
  if (fields.length >= MIN_SIDE && COLUMN_NUMBERS.test(line)) return true;
  if (!NOT_A_CELL.test(line.replaceAll('/', ''))) return false;
  const badFields = fields.filter((field) => !/^[*.0-8]$/.test(field));
  if (fields.length >= MIN_SIDE && badFields.length * 2 < fields.length) return false;
  const [row] = line.split('/', 1);
  const isMostly = (cells: RegExp): boolean => row.replace(cells, '').length * 2 < row.length;
  // As long as a row, it is one if it has a mine, or has one letter in place of its cells.
  const isBadRow = row.includes('*') || new Set(row.match(/\p{L}/gu)).size === 1;
  return !isMostly(/[*.0]/g) && !(row.length === width && (isBadRow || isMostly(/[*.0-8]/g)));
}

/** Programming contests, which put the size above a grid, end their input with `0 0`. */
const isEndMark = (fields: Fields): boolean => fields.join(' ') === '0 0';

/** Below the grid only words are set aside, and not where they fill a table's row. */
const isFooter = (fields: Fields, width: number): boolean => isEndMark(fields) || (
  fields.length !== width && /\p{L}{2}/u.test(fields.join('')) && isTitle(fields, width)
);

/** One line may hold all the rows, joined by `/`, or by spaces or commas. */
function rowsOf(fields: Fields, isAlone: boolean): Fields[] {
  if (isAlone && fields.length > 2 && fields.every((field) => /^[^/]{5,}$/.test(field))) {
    return fields.map((field) => [field]);
  }
  // A spreadsheet's errors, such as #DIV/0!, have a slash of their own.
  return fields.join(' ').split(/\/(?<!#\p{L}{1,5}.|\bn.)/iu)
    .map((row) => row.split(' ').filter(Boolean)).filter((row) => row.length > 0);
}

export interface TextGrid {
  rows: Fields[];
  /** The two numbers of a size on the line above. `strict` where the line can be nothing else. */
  stated?: { sides: number[], strict: boolean };
}

function statedSize(fields: Fields | undefined, width: number): TextGrid['stated'] {
  if (!fields) return undefined;
  const sides = SIZE.exec(fields.join(''))?.slice(1, 3);
  if (sides) return { sides: sides.map(Number), strict: false };
  const isPair = fields.length > 1 && isBareSize(fields, width);
  return isPair ? { sides: fields.slice(0, 2).map(Number), strict: true } : undefined;
}

export function findGrid(text: string): TextGrid {
  // Word processors turn three dots into one sign, which normalising undoes; chats escape stars.
  const lines = text.normalize('NFKC').replaceAll('\\*', '*').split(LINE_BREAK).map(fieldsOf)
    .filter((fields) => fields.length > 0 && !BORDER.test(fields.join('')));
  const lastValidRow = lines.findLast((fields) => (
    !isEndMark(fields) && fields.every((field) => /^[*.0-8/]+$/.test(field))
  ));
  const width = (lastValidRow ?? lines.at(-1) ?? []).join('').split('/', 1)[0].length;
  const last = lines.findLastIndex((fields) => !isFooter(fields, width));
  const end = last < 0 ? lines.length - 1 : last;
  const first = lines.findIndex((fields, index) => index === end || !isTitle(fields, width));
  const stated = statedSize(lines[first - 1], width);
  return {
    rows: lines.slice(first, end + 1).flatMap((fields) => rowsOf(fields, first === end)),
    ...(stated && { stated }),
  };
}
