// RAWVF: `Key: Value` lines, `Board:` and its rows, then one mouse event a line.
// Headers are often wrong, so the size, the mines and the time come from the grid and the events.
import { type Parsed, refused } from '@igroteka/game-core/parsed';
import { BUTTON_CODES } from '../rules/input.ts';
import type { Fault } from './fault.ts';
import {
  type MouseSample, simulateRecording, type Recording, withFirstPress,
} from './recording.ts';
import { parseRows } from './text-board.ts';

const DEFAULT_SQUARE = 16;
const CODES = [...BUTTON_CODES, 'mv', 'mt'] as const;
const TIMED = /^(-?\d{1,6}(?:[.,]\d+)?) ([a-z]{2})\b(.*)$/;
const PIXELS = /\( ?(-?\d{1,9})[ ,]+(-?\d{1,9}) ?\)/;
const SQUARES = /^ (-?\d{1,9}) (-?\d{1,9})$/;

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

/** The x and y, in cells, of what follows an event's code. */
function readPlace(rest: string, square: number): number[] | undefined {
  return PIXELS.exec(rest)?.slice(1).map((pixel) => Number(pixel) / square)
    ?? SQUARES.exec(rest)?.slice(1).map((count) => Number(count) - 0.5);
}

export function parseRawvf(text: string): Parsed<Recording, Fault> {
  const lines = text.toLowerCase().replace(/[^\S\r\n]{2,}|[^\S\r\n ]/g, ' ')
    .split(/\r{0,2}\n|\r/).map((line) => line.trim());
  const boardLine = lines.findIndex((line) => /^board ?:$/.test(line));
  if (boardLine < 0) return refused({ cause: 'noBoard' });
  const after = lines.findIndex((line, index) => (
    index > boardLine && /:|^-?\d+([.,]\d+)? [a-z]{2}/.test(line)
  ));
  const rows = lines.slice(boardLine + 1, after < 0 ? undefined : after).filter(Boolean);
  if (rows.length === 0) return refused({ cause: 'noBoard' });
  const deal = parseRows(rows.map((row) => [row.replaceAll(' ', '')]));
  if (!deal.ok) return deal;
  const first = lines.findIndex((line, index) => index > boardLine && TIMED.test(line));
  if (first < 0) return refused({ cause: 'noMoves' });

  const headers = readHeaders(lines.slice(0, first));
  const isOn = (key: string): boolean => /^(on|1|true|yes)$/.test(headers.get(key) ?? '');
  const square = Math.abs(Number(headers.get('squaresize'))) || DEFAULT_SQUARE;
  const last = lines.findLastIndex(Boolean);
  const samples: MouseSample[] = [];
  for (let index = first; index <= last; index += 1) {
    const [, seconds, name, rest] = TIMED.exec(lines[index]) ?? ['', '', '', ''];
    const code = CODES.find((known) => known === name);
    if (!code) continue;
    const place = code === 'mt' ? [0, 0] : readPlace(rest, square);
    if (place) {
      const at = Math.round(Number(seconds.replace(',', '.')) * 1000);
      samples.push({
        at, code, x: place[0], y: place[1],
      });
    // Only the last line of a file that was cut short may leave a button without its place.
    } else if (code !== 'mv' && index < last) return refused({ cause: 'event', line: index + 1 });
  }
  return simulateRecording({
    deal: deal.value,
    samples: withFirstPress(samples),
    questionMarks: isOn('marks'),
    leftChords: isOn('superclick'),
  });
}
