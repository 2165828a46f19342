// RMV 1 and 2, of Viennasweeper: a table of lengths, and then the sections that it measures.
import {
  earlyFlag, type MouseSample, type RawRecording, withFirstPress,
} from '../recording.ts';
import {
  type Cursor, cursorAt, ensure, hasText, readMines, SQUARE,
} from './cursor.ts';

const SIGNATURE = '*rmv';
const MOUSE_CODES = [undefined, 'mv', 'lc', 'lr', 'rc', 'rr', 'mc', 'mr'] as const;
const [CLOCK_CHANGE, LOST, WON, ABANDONED, SHORT_MOVE] = [0, 15, 16, 17, 28];
const [MODE_AT, CELL_SIZE_AT] = [2, 6];
/** These modes of version 2 chord or flag in chains, so ordinary rules cannot replay them. */
const RECURSIVE_MODES = [11, 12, 13];
/** Version 1 measures from the corner of the window. */
const BOARD_IN_WINDOW = { x: 12, y: 56 };

export const isRmv = (bytes: Uint8Array): boolean => hasText(bytes, SIGNATURE);

function readSections(file: Cursor, version: number) {
  // The program's id, and a file length that version 2 gets wrong.
  file.take(version === 1 ? 4 : 6);
  const result = version === 1 ? file.u16() : 0;
  const [program, player, board, flags, properties] = Array.from({ length: 5 }, file.u16);
  const extensions = version === 1 ? 0 : file.u16();
  const events = file.u32();
  // The checksum's length, and the sections of text.
  file.take(2 + result + program + player);
  return {
    board: file.take(board),
    flags: file.take(flags),
    properties: file.take(properties),
    events: file.take(extensions + events).subarray(extensions),
  };
}

function readEarlyFlags(section: Uint8Array): MouseSample[] {
  if (section.length === 0) return [];
  const file = cursorAt(section);
  const readFlag = (): MouseSample[] => earlyFlag(file.u8() + 0.5, file.u8() + 0.5);
  return Array.from({ length: file.u16() }, readFlag).flat();
}

/** Returns whether the game ends as a win. */
function* readEvents(
  file: Cursor,
  version: number,
  square: number,
): Generator<MouseSample, boolean> {
  const corner = version === 1 ? BOARD_IN_WINDOW : { x: 0, y: 0 };
  let [at, x, y] = [0, 0, 0];
  for (;;) {
    const kind = file.u8();
    let code = MOUSE_CODES.at(kind);
    if (code) {
      at = file.u24();
      file.take(1);
      x = file.i16() - corner.x;
      y = file.i16() - corner.y;
    } else if (kind === SHORT_MOVE && version === 2) {
      code = 'mv';
      at += file.u8();
      // Two signed halves of a byte.
      const step = file.u8();
      x += (step << 24) >> 28;
      y += (step << 28) >> 28;
    } else if (kind >= LOST && kind <= ABANDONED) return kind === WON;
    else if (kind === CLOCK_CHANGE && version === 1) file.take(4);
    else {
      // A cell changed its look, which the simulation of the mouse finds anyway.
      ensure(kind >= 9 && kind <= 27);
      file.take(2);
    }
    if (code) {
      yield {
        at, code, x: x / square, y: y / square,
      };
    }
  }
}

export function readRmv(bytes: Uint8Array): RawRecording {
  const file = cursorAt(bytes, SIGNATURE.length);
  const version = file.u16();
  ensure(version > 0 && version < 10);
  ensure(version <= 2, { cause: 'newer', format: 'RMV' });
  const sections = readSections(file, version);
  ensure(version === 1 || !RECURSIVE_MODES.includes(sections.properties[MODE_AT]), { cause: 'otherRules' });

  // The board's section begins with a date.
  const board = cursorAt(sections.board, 4);
  const size = { width: board.u8(), height: board.u8() };
  const deal = readMines(size, board.u16(), () => [board.u8(), board.u8()]);
  const square = (version === 2 ? sections.properties.at(CELL_SIZE_AT) : undefined) ?? SQUARE;
  ensure(square > 0);

  let won = false;
  function* samples(): Generator<MouseSample> {
    yield* readEarlyFlags(sections.flags);
    won = yield* readEvents(cursorAt(sections.events), version, square);
  }
  return {
    deal,
    questionMarks: sections.properties[0] === 1,
    samples: withFirstPress(samples()),
    claimsWin: () => won,
  };
}
