/** Why a board or a recording was refused. Rows, lines and columns count from 1. */
export type Fault =
  | { cause: 'empty' | 'unknown' | 'noMines' | 'noSafeCell' }
  | { cause: 'size', width: number, height: number }
  | { cause: 'symbol', row: number, symbol: string }
  | { cause: 'ragged', row: number, length: number, expected: number }
  | { cause: 'linkCut' | 'linkDamaged' }
  | { cause: 'mbfLength', length: number, expected: number }
  | { cause: 'mineOutside' | 'mineRepeated', column: number, row: number }
  | { cause: 'noBoard' | 'noMoves' }
  | { cause: 'event', line: number };

/** A sentence for each cause. */
export type FaultWords = { [Cause in Fault['cause']]: (fault: Fault & { cause: Cause }) => string };
