// EVF 0 to 4, of Metasweeper: a header, texts, a bitmap of the mines, and events.
import { countMines } from '../../rules/deal.ts';
import { earlyFlag, type MouseSample, type RawRecording } from '../recording.ts';
import {
  type Cursor, cursorAt, dealOf, ensure, FormatError,
} from './cursor.ts';

const NEWEST = 4;
const [WON, CONVERTED] = [0x80, 0x08];
/** These modes chord or flag in chains, so ordinary rules would replay another game. */
const RECURSIVE_MODES = { from: 11, to: 16 };

const PLAIN_CODES = [undefined, 'mv', 'lc', 'lr', 'rc', 'rr', 'mc', 'mr'] as const;
const [EARLY_FLAG, SECOND_BUTTON, FIRST_FLIP, LAST_FLIP] = [8, 9, 10, 12];
const BUTTONS = ['l', 'r', 'm'] as const;
const [END, END_OR_PAUSE] = [0, 255];
const GAME_STATES = [81, 82, 83, 99];

/** An event as the file has it, in pixels. */
type Entry = [kind: number, at: number, x: number, y: number];

function skipTexts(file: Cursor, count: number): void {
  for (let text = 0; text < count; text += 1) file.skipText();
}

function readHeader(file: Cursor) {
  const version = file.u8();
  ensure(version <= NEWEST);
  const summary = file.u8();
  // The settings' bit for question marks is unreliable; they are always off.
  if (version >= 3) file.take(1);
  const [height, width] = [file.u8(), file.u8()];
  const [mines, square, mode] = [file.u16(), file.u8(), file.u16()];
  ensure(mines > 0 && mines < width * height && square > 0);
  // The 3BV and the time.
  file.take(version === NEWEST ? 6 : 5);
  if (version === NEWEST) {
    // The country and two dates; then the program, the converter and names; then the device.
    file.take(18);
    skipTexts(file, summary & CONVERTED ? 6 : 4);
    file.take(file.u16());
  } else skipTexts(file, version >= 2 ? 8 : 7);

  const bitmap = file.take(Math.ceil((width * height) / 8));
  const layout = new Uint8Array(width * height)
    .map((_, cell) => (bitmap[cell >> 3] >> (7 - (cell % 8))) & 1);
  ensure(countMines(layout) === mines);
  return {
    version, summary, square, mode, layout, size: { width, height },
  };
}

/** EVF has no signature: it is known by a header that agrees with its bitmap. */
export function isEvf(bytes: Uint8Array): boolean {
  try {
    readHeader(cursorAt(bytes));
    return true;
  } catch (error) {
    if (error instanceof FormatError) return false;
    throw error;
  }
}

/**
 * EVFS, a set of games: a zero, the length of a checksum, and then for each game a file name, a
 * length of four bytes, an EVF and a checksum.
 */
export function isEvfSet(bytes: Uint8Array): boolean {
  const nameEnd = bytes.indexOf(0, 3);
  return bytes[0] === 0 && nameEnd > 0 && isEvf(bytes.subarray(nameEnd + 5)) && !isEvf(bytes);
}

function* readWholeEntries(file: Cursor): Generator<Entry> {
  for (let kind = file.u8(); kind !== END && kind !== END_OR_PAUSE; kind = file.u8()) {
    yield [kind, file.u24(), file.u16(), file.u16()];
  }
}

/** Version 4 writes each event as its difference from the one before. */
function* readDifferences(file: Cursor): Generator<Entry> {
  // The names of extra figures.
  skipTexts(file, file.u16());
  let [at, x, y] = [0, 0, 0];
  for (let kind = file.u8(); kind !== END; kind = file.u8()) {
    at += kind === END_OR_PAUSE ? file.u16() : file.u8();
    if (kind === END_OR_PAUSE || GAME_STATES.includes(kind)) continue;
    // The sizes of the reserved events, for a cell's look and for figures, are not settled.
    const isReserved = (kind >= 100 && kind <= 121) || kind === 200 || kind === 201;
    ensure(!isReserved, { cause: 'newer', format: 'EVF' });
    x += file.i16();
    y += file.i16();
    yield [kind, at, x, y];
  }
}

/** Some codes mean a press or a release by what is held at the time. */
function codesOf(kind: number, held: ReadonlySet<string>): MouseSample['code'][] {
  const plain = PLAIN_CODES.at(kind);
  if (plain) return [plain];
  if (kind === SECOND_BUTTON) return (['lc', 'rc'] as const).filter(([button]) => !held.has(button));
  ensure(kind >= FIRST_FLIP && kind <= LAST_FLIP);
  const button = BUTTONS[kind - FIRST_FLIP];
  return [`${button}${held.has(button) ? 'r' : 'c'}`];
}

function* samplesOf(entries: Iterable<Entry>, square: number): Generator<MouseSample> {
  const held = new Set<string>();
  for (const [kind, at, left, top] of entries) {
    const [x, y] = [left / square, top / square];
    if (kind === EARLY_FLAG) {
      yield* earlyFlag(x, y);
      continue;
    }
    for (const code of codesOf(kind, held)) {
      if (code[1] === 'c') held.add(code[0]);
      else if (code[1] === 'r') held.delete(code[0]);
      yield {
        at, code, x, y,
      };
    }
  }
}

export function readEvf(bytes: Uint8Array): RawRecording {
  const file = cursorAt(bytes);
  const {
    version, summary, square, mode, layout, size,
  } = readHeader(file);
  ensure(mode < RECURSIVE_MODES.from || mode > RECURSIVE_MODES.to, { cause: 'otherRules' });
  return {
    deal: dealOf(size, layout),
    questionMarks: false,
    samples: samplesOf(version === NEWEST ? readDifferences(file) : readWholeEntries(file), square),
    claimsWin: () => Boolean(summary & WON),
  };
}
