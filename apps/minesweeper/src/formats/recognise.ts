// Tells the text formats apart by content, never by a file's name.
import { type Parsed, parsed, refused } from '@igroteka/game-core/parsed';
import { hasTooManyWords } from '@igroteka/puzzle-kit/model/word-limit';
import type { Deal } from '../rules/deal.ts';
import { parseBoard } from './board.ts';
import type { Fault } from './fault.ts';
import { parseMbf, readHex } from './mbf.ts';
import { isRawvf, parseRawvf } from './rawvf.ts';
import type { Recording } from './recording.ts';

const unplayed = (deal: Parsed<Deal, Fault>): Parsed<Recording, Fault> => (
  deal.ok ? parsed({ deal: deal.value, events: [] }) : deal
);

export function recogniseText(text: string): Parsed<Recording, Fault> {
  if (isRawvf(text)) return parseRawvf(text);
  if (hasTooManyWords(text)) return refused({ cause: 'tooWordy' });
  const hex = readHex(text);
  if (hex) return unplayed(parseMbf(hex));
  const board = parseBoard(text);
  const isProse = !board.ok && board.error.cause === 'symbol' && !/[*.0]{3}|\*/.test(text);
  return isProse ? refused({ cause: 'unknown' }) : unplayed(board);
}
