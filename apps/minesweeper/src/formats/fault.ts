// Why a board or a recording is refused, and the limit and the check that all parsers share.
import { type Parsed, parsed, refused } from '@igroteka/game-core/parsed';
import { type Deal, givenDeal } from '../rules/deal.ts';
import type { Size } from '../rules/grid.ts';

export type RecordingFormat = 'AVF' | 'RMV' | 'EVF' | 'MVF';

/** Why a board or a recording was refused. Rows, lines and columns count from 1. */
export type Fault =
  | { cause: 'empty' | 'unknown' | 'unknownFile' | 'noMines' | 'noSafeCell' }
  | { cause: 'size', width: number, height: number }
  | { cause: 'statedSize', stated: string, width: number, height: number }
  | { cause: 'symbol', row: number, column: number, symbol: string }
  | { cause: 'ragged', row: number, length: number, expected: number }
  | { cause: 'linkCut' | 'linkDamaged' }
  | { cause: 'otherLink' | 'address' | 'tathamId' | 'chatBoard' | 'position' | 'evfSet' }
  | { cause: 'mbfLength', length: number, expected: number }
  | { cause: 'mineOutside' | 'mineRepeated', column: number, row: number }
  | { cause: 'noBoard' | 'noMoves' | 'tooLong' | 'tooWordy' | 'otherRules' }
  | { cause: 'event', line: number }
  /** The format is named only where the file leaves no doubt of it. */
  | { cause: 'damaged', format?: RecordingFormat }
  | { cause: 'newer', format: RecordingFormat };

/** A sentence for each cause. */
export type FaultWords = { [Cause in Fault['cause']]: (fault: Fault & { cause: Cause }) => string };

/** The longest recording: over two hours of constant movement, at 125 samples a second. */
export const MAX_SAMPLES = 1_000_000;

/** The last step of every board parser, once the size is known to be playable. */
export function checkedDeal(size: Size, layout: Uint8Array): Parsed<Deal, Fault> {
  if (!layout.includes(1)) return refused({ cause: 'noMines' });
  if (!layout.includes(0)) return refused({ cause: 'noSafeCell' });
  return parsed(givenDeal(size, layout));
}
