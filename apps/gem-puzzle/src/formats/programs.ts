// Boards as programmers post them: in a line of code, or in the input file of a course's exercise.
import {
  isRun, isTile, rowsOf, wordsOf,
} from './rows.ts';

// A spreadsheet's error, such as #DIV/0! or #N/A, is no comment.
const WHOLE_LINE = /^[ \t]*(?:#|\/\/|%)(?![\p{L}/0]{3,6}[!?]|.\/.\b).*/u;
/** Not the `#` of a seed such as `4x4#12`. The comment must have a letter in it. */
const END_OF_LINE = /(?:[ \t]\/\/|(?<![\p{L}/]|x\d)#)(?![\p{L}/0]{3,6}[!?]|\p{L}\/)(?=.{0,80}\p{L}).*/u;
const COMMENT = new RegExp(`${WHOLE_LINE.source}|${END_OF_LINE.source}`, 'gmu');

export const withoutComments = (text: string): string => text.replace(COMMENT, '');

/** Brackets with no others inside. */
const GROUP = /[[({]([^[\](){}]{1,600})[\])}]/g;
/** Between two rows of one board: a comma, and maybe a constructor like `vec!` or `new int[]`. */
const BETWEEN_ROWS = /^[\s,;]*(?:[\p{L}.!<> ]{1,30}(?:\[\] ?)?)?$/u;
const GOAL_NAME = /(?:goal|target|final|solved|цел)[^\n;,]{0,60}$/i;
const FEWEST_TILES = 8;

function tilesOf(group: string): string[] {
  // An empty string or a space is the gap.
  const words = wordsOf(group.replace(/(?<![\w"'])(["']) ?\1/g, '_').replace(/\bnil\b/g, '_'));
  return words.length === 1 && words[0].length > FEWEST_TILES && isRun(words[0])
    ? rowsOf(words[0]).flat()
    : words;
}

/** Each list of tiles in brackets, flat or by rows, as plain text; but not a named goal. */
export function boardsInCode(text: string): string[] {
  const lists: { rows: string[][]; isGoal: boolean }[] = [];
  let end = 0;
  for (const { index, 0: whole, 1: group } of text.matchAll(GROUP)) {
    const tiles = tilesOf(group);
    const known = tiles.filter(isTile).length;
    // One odd word among tiles is a typo, which must be reported.
    if (known === 0 || tiles.length - known > 1) continue;
    const before = text.slice(Math.max(end, index - 200), index);
    const last = lists.at(-1);
    const isNextRow = last && last.rows[0].length <= FEWEST_TILES && BETWEEN_ROWS.test(before);
    if (isNextRow) last.rows.push(tiles);
    else lists.push({ rows: [tiles], isGoal: GOAL_NAME.test(before.replace(/[\s[({]+$/, '')) });
    end = index + whole.length;
  }
  return lists.filter(({ rows, isGoal }) => !isGoal && rows.flat().length >= FEWEST_TILES)
    .map(({ rows }) => rows.map((row) => row.join(' ')).join('\n'));
}

const COURSE_HEADER = /^[\s"]*(\d\d?)[\s,;"]+([-−–]1|\d\d?)(?!\d)[ \t,;"]*([\r\n/])?/;

/**
 * A course's file begins with the side or the count of tiles, and then the gap's cell in the goal,
 * from 0. Here `gapCell` is undefined where that is the last cell, as in our goal.
 */
export function splitCourseFile(text: string): { tiles: string; gapCell?: number } | undefined {
  const match = COURSE_HEADER.exec(text);
  if (!match) return undefined;
  const tiles = text.slice(match[0].length);
  const rows = rowsOf(tiles);
  const size = rows.length > 1 ? rows.length : Math.sqrt(rows[0].length);
  const isBoard = rows.length === 1 || (match.at(3) && rows.some((row) => row.length === size));
  const [stated, gapCell, count] = [Number(match[1]), Number(match[2]), Math.round(size) ** 2];
  const fits = Number.isInteger(size) && [size, count - 1, count].includes(stated);
  if (!isBoard || !fits || gapCell > count) return undefined;
  return gapCell >= 0 && gapCell < count - 1 ? { tiles, gapCell } : { tiles };
}
