// A size may stand before the tiles: `4x4:` as in Simon Tatham's Fifteen, or `3`, `3 3` or `3x3`.
import { isRun, rowsOf } from './rows.ts';

export interface StatedSize {
  columns: number;
  rows: number;
}

const PAIR = /^[\s"]{0,20}([1-9]\d?) ?[x×х*] ?([1-9]\d?)(?!\d)"?(?: ?:)?/i;
/** Alone on the first line, but for the empty cells of a sheet. */
const BARE = /^\s*"?([1-9]\d?)"?(?:[ \t,;"]{1,3}([1-9]\d?))?[ \t,;":]*[\r\n:/]/;

const isSquare = (count: number): boolean => count >= 4 && Number.isInteger(Math.sqrt(count));

/** The text without its size. A first row can look like a size, so the rest has to bear it out. */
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
