// Cuts a typed board into rows of words, whatever was put between its tiles.

// The Cyrillic letter that looks like x is what a Russian keyboard gives.
const BLANK = /^(?:_+|[xх.*□–—-]|-1|null|none|nil|undefined)$/i;
// Programs that know only real numbers write 8 as 8., 8.0 or 8E+00.
const NUMBER = /^\d{1,3}(?:\.\d*)?(?:e\+?0?[01])?$/i;
/** A spreadsheet's errors, such as #DIV/0!, are one word in spite of their slash. */
const WORD = /#\p{L}{1,5}\/[\p{L}0]!?|n\/a|[^\s,;|/[\](){}"']+/giu;
const ROW_BREAKS = [/\]/, /[\r\n]|\/(?<!#\p{L}{1,5}.|\bn.)/iu, /[;|]/];
/** Tiles of one sign each need nothing between them: a row of 3×3, all of it, or 4×4 in hex. */
const RUN = /^(?:[\d_xх.*-]{3}|[\d_xх.*-]{9}|[\da-f_x]{16})$/i;
/** One dash can be the gap, but a board has only one gap. */
const FEWEST_JOINING_DASHES = 4;
const JOINING_DASH = /[-–—−](?<=[\d_xх.] ?.)(?= ?[\d_xх.])/gi;

export const isNumber = (word: string): boolean => (
  NUMBER.test(word) && Number.isInteger(Number(word))
);

export const isTile = (word: string): boolean => isNumber(word) || BLANK.test(word);

export const isRun = (word: string): boolean => RUN.test(word);

export const wordsOf = (text: string): string[] => text.match(WORD) ?? [];

export const withoutJoiningDashes = (text: string): string => text.replace(JOINING_DASH, ' ');

/** Runs such as `123 456 708`, cut into tiles. A sign more or less is cut too, to be reported. */
function cutRuns(words: readonly string[]): string[][] | undefined {
  const signs = words.length <= 4 ? words.join('') : '';
  const isHex = signs.length === 16 && isRun(signs) && /[a-f]/i.test(signs);
  if (!isHex && !(words.length <= 3 && /^[\d_xх.*-]{8,10}$/i.test(signs))) return undefined;
  return words.map((word) => Array.from(word, (sign) => (
    /[a-f]/i.test(sign) ? String(parseInt(sign, 16)) : sign
  )));
}

/** Programs print the gap as spaces: it is the column of a full row that nothing stands under. */
function fillByAlignment(line: string, fullLine: string): string[] {
  const tiles = wordsOf(line);
  const columns = Array.from(fullLine.matchAll(WORD), ({ index, 0: word }) => (
    line.slice(index, index + word.length)
  ));
  // A row that simply ends early may have lost its gap anywhere.
  const gap = columns.findIndex((under) => /^ +$/.test(under));
  const isAligned = columns.filter((under) => under.trim()).length === tiles.length;
  return gap < 0 || !isAligned ? tiles : [...tiles.slice(0, gap), '_', ...tiles.slice(gap)];
}

/** A sheet may leave the gap's cell empty. Its place shows against the cells of a full row. */
function fillEmptyCell(lines: readonly string[], rows: string[][]): string[][] {
  const size = rows.length;
  const short = rows.findIndex((row) => row.length === size - 1);
  const isOneShort = short >= 0 && rows.every((row, at) => at === short || row.length === size);
  const isGap = (word: string): boolean => Number(word) === 0 || BLANK.test(word);
  if (!isOneShort || rows.flat().some(isGap)) return rows;
  const [line, fullLine] = [lines[short], lines[(short + 1) % size]];
  const [cells, full] = [line, fullLine].map((each) => each.split(/[\t,;|]/));
  const filled = full.length === 1 ? fillByAlignment(line, fullLine) : cells
    .filter((_, at) => wordsOf(full[at] ?? '').length > 0)
    .map((cell) => wordsOf(cell).at(0) ?? '_');
  return filled.length === size ? rows.map((row, at) => (at === short ? filled : row)) : rows;
}

/** Rows by the first kind of break that gives any; a flat list is one row. */
export function rowsOf(typed: string): string[][] {
  const isDashed = (typed.match(JOINING_DASH)?.length ?? 0) >= FEWEST_JOINING_DASHES;
  const text = isDashed ? withoutJoiningDashes(typed) : typed;
  const words = wordsOf(text);
  const runs = cutRuns(words);
  if (runs) return runs;
  for (const rowBreak of ROW_BREAKS) {
    const lines = text.split(rowBreak).filter((line) => line.search(WORD) >= 0);
    const rows = lines.map(wordsOf);
    if (rows.length > 1 && rows.some((row) => row.length > 1)) return fillEmptyCell(lines, rows);
    if (text.includes(']')) break;
  }
  return [words];
}

// A size may stand before the tiles: `4x4:` as in Simon Tatham's Fifteen, or `3`, `3 3` or `3x3`.

export interface StatedSize {
  columns: number;
  rows: number;
}

const PAIR = /^[\s"]{0,20}([1-9]\d?) ?[x×х*] ?([1-9]\d?)(?!\d)"?(?: ?:)?/i;
/** Alone on the first line, but for the empty cells of a sheet. */
const BARE = /^\s*"?([1-9]\d?)"?(?:[ \t,;"]{1,3}([1-9]\d?))?[ \t,;":]*[\r\n:/]/;

const isSquare = (count: number): boolean => count >= 4 && Number.isInteger(Math.sqrt(count));

/** The text without its size. A first row can look like a size, so the rest must agree with it. */
export function splitSize(text: string): { tiles: string, stated?: StatedSize } {
  const match = PAIR.exec(text) ?? BARE.exec(text);
  const hasColon = match?.[0].endsWith(':');
  const whole = rowsOf(text);
  const words = whole.flat();
  const isWhole = isSquare(words.length) && whole.every((row) => row.length === whole[0].length)
    && (words.length > 4 || !words.some(isRun));
  if (isWhole && !hasColon) return { tiles: text };
  if (match) {
    const [columns, rows] = [match[1], match.at(2) ?? match[1]].map(Number);
    const tiles = text.slice(match[0].length);
    const rest = rowsOf(tiles);
    const count = rest.flat().length;
    const fits = isSquare(count) || count === columns * rows || (rows > 2 && rest.length === rows);
    if (hasColon || fits) return { tiles, stated: { columns, rows } };
  }
  // In a flat list the size shows as a number too many.
  const size = Number(words[0]);
  const extra = words.length - size * size;
  const isListed = whole.length === 1 && size > 2 && words.lastIndexOf(words[0]) >= extra
    && (extra === 1 || (extra === 2 && words[1] === words[0]));
  return { tiles: isListed ? words.slice(extra).join(' ') : text };
}
