// Boards as programmers post them: in a line of code, or in the input file of a course's exercise.
import { SIZES, solvedTiles } from '../rules/board.ts';
import {
  isRun, isTile, rowsOf, wordsOf, type StatedSize,
} from './rows.ts';

// A spreadsheet's error, such as #DIV/0! or #N/A, is no comment.
const WHOLE_LINE = /^[ \t]*(?:#|\/\/|%)(?![\p{L}/0]{3,6}[!?]|.\/.\b).*/u;
/** Not the `#` of a seed such as `4x4#12`, nor that of an error. It must have a letter in it. */
const END_OF_LINE = /(?:[ \t]\/\/|(?<![\p{L}/]|x\d)#)(?![\p{L}/0]{3,6}[!?]|\p{L}\/)(?=.{0,80}\p{L}).*/u;
/** A `*` may be the gap and a `/` may end a row, so this too must have a letter in it. */
const BLOCK = /\/\*(?=[^*]{0,80}\p{L})[^*]{1,200}\*\//u;
const COMMENT = new RegExp([WHOLE_LINE, END_OF_LINE, BLOCK].map(({ source }) => source).join('|'), 'gmu');

export const withoutComments = (text: string): string => text.replace(COMMENT, '');

/** But not `unsolved`, `path_to_goal` or Java's keyword `final`. */
const GOAL_WORD = /(?<!un|to_?)(?:goal|target|final(?! (?!state))|solved|output|цел|конечн|вывод)/.source;
/** A heading such as "Goal state:" or "Output:", and the numbers under it. */
const GOAL_SECTION = new RegExp(`^[^\\n\\d]{0,20}${GOAL_WORD}[^\\n\\d]{0,30}\\s{0,20}\\d[\\d\\s,/|_]{0,400}`, 'gim');
const OUR_GOAL = new RegExp(SIZES.map((size) => `\\b${solvedTiles(size).join('[\\s,/|]{1,9}')}\\b`).join('|'), 'g');

/** An exercise often gives the goal or the answer after the board. */
export const withoutGoal = (text: string): string => text.replace(GOAL_SECTION, '').replace(OUR_GOAL, '');

/** Words, and then only tiles: `python solve.py bfs 4,1,3,…`. */
const COMMAND = /^((?:[^\s\d]\S{0,60} ){1,8})((?:\d\d?[ ,]{1,2}){8,63}\d\d?)[ \t]{0,9}$/gm;
const withBrackets = (line: string, words: string, tiles: string): string => (
  /\p{L}{2}/u.test(words) && SIZES.includes(Math.sqrt(wordsOf(tiles).length)) ? `${words}[${tiles}]` : line
);

/** Brackets with no others inside. */
const GROUP = /[[({]([^[\](){}]{1,600})[\])}]/g;
/** Between rows: a comma or YAML's dash, and maybe a constructor like `vec!` or `new int[]`. */
const BETWEEN_ROWS = /^[\s,;-]*(?:[\p{L}.!<> ]{1,30}(?:\[\] ?)?)?$/u;
const GOAL_NAME = new RegExp(`${GOAL_WORD}[^\\n;,]{0,60}$`, 'i');
const FEWEST_TILES = 8;

function tilesOf(group: string): string[] {
  // An empty string or a space is the gap.
  const words = wordsOf(group.replace(/(?<![\w"'])(["']) ?\1/g, '_'));
  const isInRuns = words.every(isRun) && words.join('').length > FEWEST_TILES;
  return isInRuns ? rowsOf(words.join(' ')).flat() : words;
}

/** Each list of tiles in brackets, flat or by rows, as plain text; but not a named goal. */
export function boardsInCode(code: string): string[] {
  const text = code.replace(COMMAND, withBrackets);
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
  // A table of steps such as [0, 1, 0, -1, …] has few different numbers, even beside a typo.
  return lists
    .filter(({ rows, isGoal }) => !isGoal && new Set(rows.flat()).size >= FEWEST_TILES - 1)
    .map(({ rows }) => rows.map((row) => row.join(' ')).join('\n'));
}

const COURSE_HEADER = /^[\s"]*(\d\d?)[\s,;"]+([-−–]1|\d\d?)(?!\d)[ \t,;"]*([\r\n/])?/;

/**
 * A course's file begins with the side or the count of tiles, and then the gap's cell in the goal,
 * from 0. Here `gapCell` is undefined where that is the last cell, as in our goal.
 */
export function splitCourseFile(
  text: string,
): { tiles: string; stated?: StatedSize; gapCell?: number } | undefined {
  const match = COURSE_HEADER.exec(text);
  if (!match) return undefined;
  const tiles = text.slice(match[0].length);
  const rows = rowsOf(tiles);
  const size = rows.length > 1 ? rows.length : Math.sqrt(rows[0].length);
  const isBoard = rows.length === 1 || (match.at(3) && rows.some((row) => row.length === size));
  const [stated, gapCell, count] = [Number(match[1]), Number(match[2]), Math.round(size) ** 2];
  const fits = Number.isInteger(size) && [size, count - 1, count].includes(stated);
  // Above rows, -1 can only belong to a header, so there a wrong size is reported.
  if (isBoard && !fits && rows.length > 1 && /^\D/.test(match[2])) {
    return { tiles, stated: { rows: stated, columns: stated } };
  }
  if (!isBoard || !fits || gapCell > count) return undefined;
  return gapCell >= 0 && gapCell < count - 1 ? { tiles, gapCell } : { tiles };
}
