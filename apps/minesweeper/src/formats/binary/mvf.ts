// MVF, of Minesweeper Clone, stores states of the mouse, not events. From version 0.97 a file has
// a header, and the bits of each state are shuffled by a key; before that it begins as an MBF does.
import type { Deal } from '../../rules/deal.ts';
import type { MouseSample, RawRecording } from '../recording.ts';
import {
  type Cursor, cursorAt, ensure, hasText, readMines, SQUARE,
} from './cursor.ts';

/** The position is in pixels. */
interface MouseState {
  at: number;
  x: number;
  y: number;
  left: boolean;
  right: boolean;
  middle: boolean;
}

const BUTTONS = [['left', 'l'], ['right', 'r'], ['middle', 'm']] as const;
const ALL_UP = { left: false, right: false, middle: false };

function* samplesOf(states: Iterable<MouseState>): Generator<MouseSample> {
  let before = ALL_UP;
  for (const state of states) {
    const was = before;
    const changed = BUTTONS.filter(([button]) => state[button] !== was[button]);
    const codes: MouseSample['code'][] = changed.length === 0 ? ['mv'] : [
      ...changed.filter(([button]) => state[button]).map(([, letter]) => `${letter}c` as const),
      ...changed.filter(([button]) => !state[button]).map(([, letter]) => `${letter}r` as const),
    ];
    for (const code of codes) {
      yield {
        at: state.at, code, x: state.x / SQUARE, y: state.y / SQUARE,
      };
    }
    before = state;
  }
}

function readBoard(file: Cursor, firstIndex: number): Deal {
  const size = { width: file.u8(), height: file.u8() };
  return readMines(size, file.u16(), () => [file.u8() - firstIndex, file.u8() - firstIndex]);
}

/** Where each plain bit of a state is stored: the places of digits made from the key, by digit. */
function bitOrder(key: number, length: number): number[] {
  const { sqrt, sin, cos } = Math;
  const [a, b] = [sqrt(key), sqrt(key + 1000)];
  const [c, d] = [sqrt(a + 1000), sqrt(b + 1000)];
  const digits = [cos(c + 1000), sin(sqrt(b)), cos(c), sin(sqrt(a) + 1000), cos(d), sin(d)]
    .slice(0, length)
    .map((value) => String(Math.round(Math.abs(value) * 1e8)).padStart(8, '0').slice(-8))
    .join('');
  return Array.from(digits, (_, place) => place)
    .sort((one, other) => Number(digits[one]) - Number(digits[other]));
}

function* readShuffledStates(file: Cursor, isOld: boolean): Generator<MouseState> {
  const length = isOld ? 5 : 6;
  const order = bitOrder(file.u16(), length);
  for (let left = file.u24(); left > 0; left -= 1) {
    const stored = file.take(length);
    const field = (first: number, last = first): number => {
      let value = 0;
      for (let bit = last; bit >= first; bit -= 1) {
        value = value * 2 + ((stored[order[bit] >> 3] >> (order[bit] % 8)) & 1);
      }
      return value;
    };
    yield {
      right: field(0) === 1,
      middle: field(1) === 1,
      left: field(2) === 1,
      y: isOld ? field(3, 11) : field(3, 13) - 32,
      x: isOld ? field(12, 20) : field(14, 24) - 32,
      at: isOld ? field(21, 27) * 10 + field(28, 37) * 1000 : field(25, 46),
    };
  }
}

export const isMvf = (bytes: Uint8Array): boolean => hasText(bytes, '\x11Minesweeper Clone');

const YEAR_DIGIT_AT = 27;

export function readMvf(bytes: Uint8Array): RawRecording {
  // The copyright year tells version 0.97 from those of 2006 and 2007.
  const year = String.fromCharCode(bytes[YEAR_DIGIT_AT]);
  ensure('5678'.includes(year));
  const isOld = year === '5' || year === '8';
  const file = cursorAt(bytes, isOld ? 74 : 71);
  // The date, level and mode.
  file.take(9);
  const statedMs = isOld ? file.u16() * 1000 + file.u8() * 10 : file.u24();
  // The 3BV and the clicks.
  if (isOld) file.take(10);
  const questionMarks = file.u8() !== 0;
  const deal = readBoard(file, 1);
  // The player's name.
  file.take(file.u8());
  return {
    deal, questionMarks, statedMs, samples: samplesOf(readShuffledStates(file, isOld)),
  };
}

const [TIME, NAME, CHECKSUM, OLD_CHECKSUM, PLAIN_STATE] = [3, 100, 22, 10, 8];

/** The game's time, the name and a checksum. The oldest files have a short checksum, or no name. */
function trailerLength(bytes: Uint8Array): number {
  const isName = (after: number): boolean => bytes.length > after + NAME
    && bytes.subarray(-after - NAME, -after).every((byte) => byte >= 32);
  const endsInDigits = /^\d+$/.test(String.fromCharCode(...bytes.subarray(-OLD_CHECKSUM)));
  if (isName(CHECKSUM)) return TIME + NAME + CHECKSUM;
  // A file that was cut ends in neither.
  ensure(endsInDigits);
  return TIME + (isName(OLD_CHECKSUM) ? NAME : 0) + OLD_CHECKSUM;
}

function* readPlainStates(file: Cursor, end: number, gameMs: number): Generator<MouseState> {
  let last: MouseState | undefined;
  while (file.offset() + PLAIN_STATE <= end) {
    const at = file.u8() * 1000 + file.u8() * 10;
    if (at < (last?.at ?? 0) || at > gameMs) break;
    const [buttons, x, y] = [file.u8(), file.u16(), file.u16(), file.u8()];
    last = {
      at, x, y, left: (buttons & 1) > 0, middle: (buttons & 2) > 0, right: (buttons & 4) > 0,
    };
    yield last;
  }
  ensure(last);
  yield { ...last, ...ALL_UP };
}

export function readHeaderlessMvf(bytes: Uint8Array): RawRecording {
  const file = cursorAt(bytes);
  const deal = readBoard(file, 0);
  const [questionMarks] = file.take(2);
  const end = bytes.length - trailerLength(bytes);
  ensure(end > file.offset());
  const trailer = cursorAt(bytes, end);
  const gameMs = trailer.u16() * 1000 + trailer.u8() * 10;
  return {
    deal,
    questionMarks: questionMarks !== 0,
    samples: samplesOf(readPlainStates(file, end, gameMs)),
  };
}
