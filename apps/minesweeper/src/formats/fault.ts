export type RecordingFormat = 'AVF' | 'RMV' | 'EVF' | 'MVF';

/** Why a board or a recording was refused. Rows, lines and columns count from 1. */
export type Fault =
  | { cause: 'empty' | 'unknown' | 'unknownFile' | 'noMines' | 'noSafeCell' }
  | { cause: 'size', width: number, height: number }
  | { cause: 'statedSize', stated: string, width: number, height: number }
  | { cause: 'symbol', row: number, column: number, symbol: string }
  | { cause: 'ragged', row: number, length: number, expected: number }
  | { cause: 'linkCut' | 'linkDamaged' }
  | { cause: 'otherLink' | 'tathamId' | 'chatBoard' | 'position' }
  | { cause: 'mbfLength', length: number, expected: number }
  | { cause: 'mineOutside' | 'mineRepeated', column: number, row: number }
  | { cause: 'noBoard' | 'noMoves' | 'tooLong' | 'tooWordy' | 'otherRules' }
  | { cause: 'event', line: number }
  /** The format is named only where the file leaves no doubt of it. */
  | { cause: 'damaged', format?: RecordingFormat }
  | { cause: 'newer', format: RecordingFormat };

/** A sentence for each cause. */
export type FaultWords = { [Cause in Fault['cause']]: (fault: Fault & { cause: Cause }) => string };
