// Tells binary files apart by content. A refusal names a format only if its signature is there.
import { type Parsed, parsed, refused } from '@igroteka/game-core/parsed';
import type { Fault, RecordingFormat } from '../fault.ts';
import { beginsAsMbf, hasMbfLength, parseMbf } from '../mbf.ts';
import { playTape, type Recording, type Tape } from '../recording.ts';
import { isAvf, readAvf } from './avf.ts';
import { Refusal } from './cursor.ts';
import { isEvf, readEvf } from './evf.ts';
import { isMvf, readHeaderlessMvf, readMvf } from './mvf.ts';
import { isRmv, readRmv } from './rmv.ts';

interface Reader {
  format?: RecordingFormat;
  fits: (bytes: Uint8Array) => boolean;
  read: (bytes: Uint8Array) => Tape;
}

const READERS: readonly Reader[] = [
  { format: 'RMV', fits: isRmv, read: readRmv },
  { format: 'MVF', fits: isMvf, read: readMvf },
  { format: 'EVF', fits: isEvf, read: readEvf },
  { format: 'AVF', fits: isAvf, read: readAvf },
  // If this one is damaged, nothing tells whether it was an old MVF or an MBF.
  { fits: (bytes) => !hasMbfLength(bytes) && beginsAsMbf(bytes), read: readHeaderlessMvf },
];

function play({ format, read }: Reader, bytes: Uint8Array): Parsed<Recording, Fault> {
  try {
    return playTape(read(bytes));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const { fault } = error;
    return refused(fault.cause === 'damaged' && format ? { ...fault, format } : fault);
  }
}

export function recogniseBinary(bytes: Uint8Array): Parsed<Recording, Fault> {
  const board = hasMbfLength(bytes) ? parseMbf(bytes) : undefined;
  if (board?.ok) return parsed({ deal: board.value, events: [] });
  const reader = READERS.find(({ fits }) => fits(bytes));
  if (reader) return play(reader, bytes);
  // A length can fit by chance, so the size is blamed only if the mines fit that size.
  const isBoard = board && (board.error.cause !== 'size' || beginsAsMbf(bytes));
  return isBoard ? board : refused({ cause: 'unknownFile' });
}
