// RAWVF: `Key: Value` lines, `Board:` and its rows, then one mouse event a line.
// Headers are often wrong, so the size, the mines and the time come from the grid and the events.
import { type GameEvent, isOver } from '@igroteka/puzzle-kit/model/log';
import { type Parsed, parsed, refused } from '@igroteka/game-core/parsed';
import type { Deal } from '../rules/deal.ts';
import {
  type Kind, type Log, rules,
} from '../rules/game.ts';
import { BUTTON_CODES, createMouse } from '../rules/mouse.ts';
import { moveFor } from '../rules/moves.ts';
import type { Fault } from './fault.ts';
import { parseRows } from './text-board.ts';

const DEFAULT_SQUARE = 16;
const TIMED = /^(-?\d{1,6}(?:[.,]\d+)?)\s+([a-z]{2})\b(.*)$/;
const PIXELS = /\( ?(-?\d+)[\s,]+(-?\d+) ?\)/;
const SQUARES = /^\s+(-?\d+)\s+(-?\d+)$/;

export const isRawvf = (text: string): boolean => (
  /rawvf_version|^[ \t]*events[ \t]*:/im.test(text)
  || (/^[ \t]*board[ \t]*:/im.test(text) && /\d[ \t](l[cr]|rc|mv)[ \t]/i.test(text))
);

function readHeaders(lines: readonly string[]): Map<string, string> {
  return new Map(lines.map((line) => {
    const [key, value = ''] = line.split(':', 2);
    return [key.trim(), value.trim()];
  }));
}

/** The column and row, from 0, of what follows an event's code. */
function readPlace(rest: string, square: number): number[] | undefined {
  return PIXELS.exec(rest)?.slice(1).map((pixel) => Math.floor(Number(pixel) / square))
    ?? SQUARES.exec(rest)?.slice(1).map((count) => Number(count) - 1);
}

function readEvents(deal: Deal, lines: readonly string[], first: number): Parsed<Log, Fault> {
  const headers = readHeaders(lines.slice(0, first));
  const isOn = (key: string): boolean => /^(on|1|true|yes)$/.test(headers.get(key) ?? '');
  const square = Math.abs(Number(headers.get('squaresize'))) || DEFAULT_SQUARE;
  const mouse = createMouse(isOn('superclick') ? 'tap' : 'dig');
  const lastLine = lines.findLastIndex(Boolean);
  const events: GameEvent<Kind>[] = [];
  let questionMarks = isOn('marks');
  let game = rules.begin(deal);
  let idlePress = false;
  let at = 0;

  for (let index = first; index <= lastLine && !isOver(game.phase); index += 1) {
    const [, seconds, name, rest] = TIMED.exec(lines[index]) ?? ['', '', '', ''];
    if (name === 'mt') questionMarks = !questionMarks;
    const code = BUTTON_CODES.find((known) => known === name);
    if (!code) continue;
    const place = readPlace(rest, square);
    // Only the last line of a file that was cut short may be incomplete.
    if (!place && index < lastLine) return refused({ cause: 'event', line: index + 1 });
    const [x, y] = place ?? [-1, -1];
    const intent = mouse(code);
    if (x < 0 || y < 0 || x >= deal.width || y >= deal.height) continue;

    const value = y * deal.width + x;
    at = Math.max(at, Math.round(Number(seconds.replace(',', '.')) * 1000));
    const move = intent && moveFor(game, intent, value, questionMarks);
    // A press that does nothing yet is a wasted click, unless a release makes a move of it.
    if (move && idlePress && intent !== 'mark') events.pop();
    if (move) {
      game = rules.apply(game, move) ?? game;
      events.push({ at, ...move });
    } else if (code.endsWith('c')) {
      if (idlePress) events.pop();
      events.push({ at, kind: 'waste', value });
    }
    idlePress = !move && code.endsWith('c');
  }
  return events.length > 0 ? parsed({ deal, events }) : refused({ cause: 'noMoves' });
}

export function parseRawvf(text: string): Parsed<Log, Fault> {
  const lines = text.toLowerCase().split(/\r{0,2}\n|\r/).map((line) => line.trim().replace(/\s+/g, ' '));
  const boardLine = lines.findIndex((line) => /^board ?:$/.test(line));
  if (boardLine < 0) return refused({ cause: 'noBoard' });
  const after = lines.findIndex((line, index) => (
    index > boardLine && /:|^-?\d+([.,]\d+)? [a-z]{2}/.test(line)
  ));
  const rows = lines.slice(boardLine + 1, after < 0 ? undefined : after).filter(Boolean);
  if (rows.length === 0) return refused({ cause: 'noBoard' });
  const deal = parseRows(rows.map((row) => row.replaceAll(' ', '')));
  if (!deal.ok) return deal;
  const firstEvent = lines.findIndex((line, index) => index > boardLine && TIMED.test(line));
  return firstEvent < 0 ? refused({ cause: 'noMoves' }) : readEvents(deal.value, lines, firstEvent);
}
