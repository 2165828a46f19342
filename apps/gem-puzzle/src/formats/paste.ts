// Splits pasted text into a board and moves, and sets aside what is around them: titles, labels,
// a solve's figures and a chat's markup. A row with a typo in it must stay a row, to be reported.
import { SIZES } from '../rules/board.ts';
import {
  isRun, isTile, withoutJoiningDashes, wordsOf,
} from './rows.ts';

export interface Paste {
  /** Undefined where there are moves and nothing like a board. */
  board: string | undefined;
  moves: string;
}

interface Line {
  kind: 'tiles' | 'moves' | 'words';
  text: string;
  label: string;
}

/** Invisible marks, fences, bold, NumPy's wrapper, quotations, and spoilers with two ends. */
const MARKUP = /[\p{Cf}`]|\*\*|~~|\b(?:np\.)?array(?=\()|>!|!<|\[\/?(?:spoiler|code)\]|^ ?>/gimu;
const SPOILER = /\|\|([^|]*)\|\|/g;
/** A link of Simon Tatham's Fifteen holds the game ID after its `#`. */
const TATHAM_LINK = /(?:^|\s)\S{1,200}#(\d\d?x\d\d?)(?::|%3a)((?:\d|,|%2c)+)/gi;
/** The ID itself may stand in the middle of a sentence. */
const TATHAM_ID = /\b(\dx\d:(?:\d\d?,){8,63}\d\d?)(?=[.!?)»]{0,3}(?:\s|$))[.!?)»]*/gi;
const DIRECTIONS: Record<string, string> = {
  '↑': 'U', '↓': 'D', '←': 'L', '→': 'R', up: 'U', down: 'D', left: 'L', right: 'R', вверх: 'U', вниз: 'D', влево: 'L', вправо: 'R',
};
const DIRECTION_WORD = /up|down|left|right|вверх|вниз|влево|вправо/gi;
/** `1.` or `1)` before a move. */
const MOVE_NUMBER = /(?<![^\s,;])\d{1,6}[.)] ?(?=[UDLR])/gi;
/** "Moves:", "Board 1:" or "Solution (24) =", but not the hours of "Game 10:30", nor "4x4:". */
const LABEL = /^(?![\s"]*\d\d? ?[x×х] ?\d\d?"? ?:)[^:=]*(?:[\p{L}#)\]][\s"]*[:=]|[\p{L}#][\s.]*\d+[\s"]*:(?!\d\d))/u;
/** The space before a second label on one line, as in "R2U Time: 0.12". */
const NEXT_LABEL = /[ \t,;|](?="?\p{L}{2,20}"? ?:)(?!Err:)(?<=(?:\d|\b[UDLR]+|\d[UDLR]+)[ \t,;|"\]]{1,9})/u;
const SHEET_ERROR = /\bErr:\d{3}/;
const MOVES_LABEL = /moves|solution|ходы|решение/i;
const DATE = /^\s*(?:\d\d?([./-])\d\d?\1\d\d(?:\d\d)?|\d{4}-\d\d-\d\d)\s*$/;
const SIZE = /^[\s"]*\d\d? ?[x×х*] ?\d\d?(?!\d)"?:?/i;
/** The lines that are drawn between a table's rows, and a sheet's empty rows. */
const BORDER = /^[\s,;|+:=─-╿-]*$/;
/** A line with a typo is still moves, so that the typo is reported, not skipped. */
const MOVES_SHARE = 0.75;
const [SHORTEST_ROW] = SIZES;

function isMoves(line: string): boolean {
  if (!/^[\s"'[(]*(?!null)\p{L}/iu.test(line)) return false;
  const letters = line.replace(/\P{L}+/gu, '');
  const directions = letters.replace(/[^UDLR]+/gi, '');
  return directions.length >= letters.length * MOVES_SHARE
    && (letters.length > 1 || wordsOf(line).length < SHORTEST_ROW);
}

/** Words, a date or "№ 5" are no tiles, nor is a labelled figure; a short odd word is a typo. */
function isTiles(line: string, isLabelled: boolean): boolean {
  if (DATE.test(line)) return false;
  const words = wordsOf(withoutJoiningDashes(line));
  const unknown = words.filter((word) => !isTile(word) && !isRun(word));
  if (words.length < SHORTEST_ROW) {
    if (isLabelled) return words.length === 1 && words[0].length > SHORTEST_ROW && isRun(words[0]);
    return words.length > 0 && unknown.length === 0;
  }
  // No title has as many numbers as a whole board.
  if (words.length - unknown.length >= SHORTEST_ROW ** 2 - 1) return true;
  return unknown.length < words.length && unknown.every((word) => word.length <= 2);
}

/** Cuts `8 2 0/4 6 1/3 7 5 R2U` where the moves begin. */
function splitAtMoves(line: string): string[] {
  const at = line.search(/\s["[(]?[UDLR]/i);
  return at > 0 && isTiles(line.slice(0, at), true) && isMoves(line.slice(at))
    ? [line.slice(0, at), line.slice(at)]
    : [line];
}

/** Moves that are numbered or in words, as letters. Prose that has "left" in it stays as it is. */
function asLetters(line: string): string {
  const letters = line.replace(DIRECTION_WORD, (word) => DIRECTIONS[word.toLowerCase()]).replace(MOVE_NUMBER, '');
  return /^[\s"'[(]*[UDLR]/i.test(letters) && !/\p{L}/u.test(letters.replace(/[UDLR]+/gi, '')) ? letters : line;
}

function readLine(typed: string): Line[] {
  const label = /[:=]/.test(typed) && !SHEET_ERROR.test(typed) ? LABEL.exec(typed)?.[0] ?? '' : '';
  // A note such as "(24 moves)" may close a line.
  const rest = typed.slice(label.length).replace(/\(\d[^(),]{0,9}\p{L}[^()]{0,40}\)\s*$/u, '');
  return splitAtMoves(asLetters(rest)).map((text): Line => {
    if (isMoves(text)) return { kind: 'moves', text, label };
    const afterSize = text.replace(SIZE, '');
    const isBoard = isTiles(text, label !== '') || (afterSize !== text && isTiles(afterSize, true));
    return { kind: isBoard ? 'tiles' : 'words', text, label };
  });
}

function linesOf(text: string): Line[] {
  return text.normalize('NFKC').replace(MARKUP, '').replace(SPOILER, ' $1 ')
    .replace(TATHAM_LINK, (_, size: string, tiles: string) => `\n${size}:${tiles.replace(/%2c/gi, ',')}\n`)
    .replace(TATHAM_ID, '\n$1\n')
    .replace(/[↑↓←→]/g, (arrow) => DIRECTIONS[arrow])
    .split(/[\r\n]+/)
    .filter((line) => !BORDER.test(line))
    .flatMap((line) => (line.includes(':') ? line.split(NEXT_LABEL) : line))
    .flatMap(readLine);
}

/** From the first line of tiles to the last, and any line beside them that is the row they lack. */
function boardIn(lines: readonly Line[]): readonly Line[] {
  let first = lines.findIndex(({ kind }) => kind === 'tiles');
  let last = lines.findLastIndex(({ kind }) => kind === 'tiles');
  const width = wordsOf(lines[last].text).length;
  const rows = lines.slice(first, last + 1).filter(({ text }) => wordsOf(text).length === width);
  const likeness = (line: Line | undefined): number => {
    const words = wordsOf(line?.text ?? '');
    const tiles = words.filter(isTile).length;
    // The typo may be a cell of several words.
    const fits = words.length === width || (words.length > width && tiles >= width - 1);
    return fits && !line?.label ? 1 + tiles : 0;
  };
  for (let lacking = SIZES.includes(width) ? width - rows.length : 0; lacking > 0; lacking -= 1) {
    const [above, below] = [likeness(lines[first - 1]), likeness(lines[last + 1])];
    if (above > below) first -= 1;
    else if (below > 0) last += 1;
  }
  // Between the size and the tiles there may be a figure.
  return lines.slice(first, last + 1).filter(({ kind, label }) => kind === 'tiles' || !label);
}

export function splitPaste(text: string): Paste {
  const lines = linesOf(text);
  const candidates = lines.filter(({ kind }) => kind === 'moves');
  // Beside "Solution: R2U", the line "Player: Rudd" is a name.
  const isNamed = candidates.some(({ label }) => MOVES_LABEL.test(label));
  const moves = candidates.filter(({ label }) => !isNamed || !label || MOVES_LABEL.test(label));
  const written = moves.map((line) => line.text.replace(/["'[\](){}>-]|\.\s*$/g, ' ')).join(' ');

  // What follows a board and its moves is a report on them, even where it is bare numbers.
  const start = lines.findIndex(({ kind }) => kind === 'tiles');
  const report = lines.findIndex(({ kind }, at) => at > start && kind === 'moves');
  const others = (start >= 0 && report >= 0 ? lines.slice(0, report) : lines)
    .filter(({ kind }) => kind !== 'moves');
  if (start < 0 && moves.length > 0) return { board: undefined, moves: written };
  // With nothing but words, they are read as the board, for an error that quotes them.
  const board = start < 0 ? others : boardIn(others);
  return { board: board.map((line) => line.text).join('\n'), moves: written };
}
