// AVF, of Minesweeper Arbiter: a level, the mines, a summary in brackets among check bytes, and
// events of eight bytes. The summary's time can be wrong, so nothing is taken from it.
import type { Level } from '../../rules/level.ts';
import type { MouseSample, RawRecording } from '../recording.ts';
import {
  type Cursor, cursorAt, ensure, readMines, SQUARE,
} from './cursor.ts';

const LEVEL_AT = 5;
const CUSTOM = 6;
const LEVELS: Record<number, Level | undefined> = {
  3: { width: 8, height: 8, mines: 10 },
  4: { width: 16, height: 16, mines: 40 },
  5: { width: 30, height: 16, mines: 99 },
};
const CODES: Record<number, MouseSample['code'] | undefined> = {
  1: 'mv', 3: 'lc', 5: 'lr', 9: 'rc', 11: 'sc', 17: 'rr', 21: 'lr', 33: 'mc', 65: 'mr', 145: 'rr', 193: 'mr',
};
const QUESTION_MARKS_ON = 17;
const RECORD = 8;
/** Files have five or six check bytes after the summary. */
const MOST_CHECK_BYTES = 256;
const [OPEN, CLOSE, BAR, ZERO] = Array.from('[]|0', (sign) => sign.charCodeAt(0));

/** Check bytes may hold a bracket, but the summary's is followed by the level's digit and a bar. */
function findSummary(bytes: Uint8Array, from: number): number {
  for (let at = bytes.indexOf(OPEN, from); at >= 0; at = bytes.indexOf(OPEN, at + 1)) {
    const level = bytes[at + 1] - ZERO;
    if (level >= 0 && level <= 3 && bytes[at + 2] === BAR) return at;
  }
  return -1;
}

/** Three bytes turn up by chance in any big file, so a summary must also go on as text. */
export function isAvf(bytes: Uint8Array): boolean {
  if (bytes[LEVEL_AT] !== CUSTOM && !LEVELS[bytes[LEVEL_AT]]) return false;
  const summary = findSummary(bytes, LEVEL_AT);
  const isPrintable = (byte: number): boolean => byte >= 32 && byte < 127;
  return summary >= 0 && bytes.subarray(summary, summary + 12).every(isPrintable);
}

/** The halves of each number are interleaved. Seconds count from 1, and 0 ends the list. */
function readRecord(bytes: Uint8Array, at: number) {
  return {
    code: CODES[bytes[at]],
    seconds: bytes[at + 6] * 256 + bytes[at + 2],
    hundredths: bytes[at + 4],
    x: (bytes[at + 1] * 256 + bytes[at + 3]) / SQUARE,
    y: (bytes[at + 5] * 256 + bytes[at + 7]) / SQUARE,
  };
}

/**
 * Nothing marks the first event: it is a record of the first second, with another after it. Check
 * bytes can look like that too, so of the eight alignments this takes the one that reads furthest.
 */
function findEvents(bytes: Uint8Array, from: number, { width }: Level): number {
  const isEvent = (at: number): boolean => {
    const { code, seconds, hundredths } = readRecord(bytes, at);
    return code !== undefined && seconds > 0 && hundredths < 100;
  };
  const canBegin = (at: number): boolean => (
    readRecord(bytes, at).seconds === 1 && isEvent(at) && isEvent(at + RECORD)
  );
  const reach = (first: number): number => {
    let count = 0;
    while (isEvent(first + count * RECORD)) count += 1;
    // A very short game may read to its end in two ways. The wrong one begins far off the board.
    return count + (readRecord(bytes, first).x <= width ? 0.5 : 0);
  };
  let earliest = from;
  while (!canBegin(earliest)) {
    earliest += 1;
    ensure(earliest < from + MOST_CHECK_BYTES);
  }
  return Array.from({ length: RECORD }, (_, shift) => earliest + shift).filter(canBegin)
    .reduce((best, at) => (reach(at) > reach(best) ? at : best));
}

function* readEvents(bytes: Uint8Array, first: number): Generator<MouseSample> {
  for (let at = first; ; at += RECORD) {
    ensure(at + RECORD <= bytes.length);
    const {
      code, seconds, hundredths, x, y,
    } = readRecord(bytes, at);
    if (seconds === 0) return;
    ensure(code);
    yield {
      at: (seconds - 1) * 1000 + hundredths * 10, code, x, y,
    };
  }
}

const readLevel = (file: Cursor): Level => (
  LEVELS[file.u8()] ?? { width: file.u8() + 1, height: file.u8() + 1, mines: file.u16() }
);

export function readAvf(bytes: Uint8Array): RawRecording {
  const file = cursorAt(bytes, LEVEL_AT);
  const level = readLevel(file);
  const deal = readMines(level, level.mines, () => [file.u8() - 1, file.u8() - 1].reverse());
  const summary = findSummary(bytes, file.offset());
  const summaryEnd = bytes.indexOf(CLOSE, summary);
  ensure(summary >= 0 && summaryEnd >= 0);
  return {
    deal,
    questionMarks: bytes[summary - 2] === QUESTION_MARKS_ON,
    samples: readEvents(bytes, findEvents(bytes, summaryEnd + 1, level)),
  };
}
