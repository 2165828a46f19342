// Tells the text and binary formats apart by content, never by a file's name.
import { type Parsed, parsed, refused } from '@igroteka/game-core/parsed';
import { hasTooManyWords } from '@igroteka/puzzle-kit/model/pasted-text';
import type { Deal } from '../rules/deal.ts';
import { isAvf, readAvf } from './binary/avf.ts';
import { FormatError } from './binary/cursor.ts';
import { isEvf, isEvfSet, readEvf } from './binary/evf.ts';
import { isMvf, readHeaderlessMvf, readMvf } from './binary/mvf.ts';
import { isRmv, readRmv } from './binary/rmv.ts';
import { parseBoard } from './board.ts';
import type { Fault, RecordingFormat } from './fault.ts';
import {
  parseMbf, readHex, beginsAsMbf, hasMbfLength,
} from './mbf.ts';
import { isRawvf, parseRawvf } from './rawvf.ts';
import { type Recording, simulateRecording, type RawRecording } from './recording.ts';

const asRecording = (deal: Parsed<Deal, Fault>): Parsed<Recording, Fault> => (
  deal.ok ? parsed({ deal: deal.value, events: [] }) : deal
);

export function recogniseText(text: string): Parsed<Recording, Fault> {
  if (isRawvf(text)) return parseRawvf(text);
  if (hasTooManyWords(text)) return refused({ cause: 'tooWordy' });
  const hex = readHex(text);
  if (hex) return asRecording(parseMbf(hex));
  const board = parseBoard(text);
  const isProse = !board.ok && board.error.cause === 'symbol' && !/[*.0]{3}|\*/.test(text);
  return isProse ? refused({ cause: 'unknown' }) : asRecording(board);
}

interface Reader {
  /** Named in an error, so it is given only where the file's signature leaves no doubt. */
  format?: RecordingFormat;
  fits: (bytes: Uint8Array) => boolean;
  read: (bytes: Uint8Array) => RawRecording;
}

const READERS: readonly Reader[] = [
  { format: 'RMV', fits: isRmv, read: readRmv },
  { format: 'MVF', fits: isMvf, read: readMvf },
  { format: 'EVF', fits: isEvf, read: readEvf },
  { format: 'AVF', fits: isAvf, read: readAvf },
  // If this one is damaged, nothing tells whether it was an old MVF or an MBF.
  { fits: (bytes) => !hasMbfLength(bytes) && beginsAsMbf(bytes), read: readHeaderlessMvf },
];

function readRecording({ format, read }: Reader, bytes: Uint8Array): Parsed<Recording, Fault> {
  try {
    return simulateRecording(read(bytes));
  } catch (error) {
    if (!(error instanceof FormatError)) throw error;
    const { fault } = error;
    return refused(fault.cause === 'damaged' && format ? { ...fault, format } : fault);
  }
}

/** The name only words the refusal of a file that nothing else explains. */
export function recogniseBinary(bytes: Uint8Array, name = ''): Parsed<Recording, Fault> {
  const board = hasMbfLength(bytes) ? parseMbf(bytes) : undefined;
  if (board?.ok) return parsed({ deal: board.value, events: [] });
  if (isEvfSet(bytes)) return refused({ cause: 'evfSet' });
  const reader = READERS.find(({ fits }) => fits(bytes));
  if (reader) return readRecording(reader, bytes);
  // A length can fit by chance, so a bad size is reported only if the mines fit that size.
  const isBoard = board && (board.error.cause !== 'size' || beginsAsMbf(bytes));
  return isBoard ? board : refused({ cause: /\.evfs$/i.test(name) ? 'evfSet' : 'unknownFile' });
}
