import type { FaultWords } from '../../formats/fault.ts';
import { MAX_SIDE, MIN_SIDE } from '../../rules/level.ts';

const words: FaultWords = {
  empty: () => 'This is empty: it holds neither a board nor a recording.',
  unknown: () => 'This is not a board of “*” and “.”, nor MBF, nor a RAWVF recording.',
  noMines: () => 'The board has no mines. A mine is written as “*”.',
  noSafeCell: () => 'The board is all mines: there is nothing to open.',
  size: ({ width, height }) => `The board is ${width}×${height}, but its sides must be from ${MIN_SIDE} to ${MAX_SIDE} cells.`,
  symbol: ({ row, symbol }) => `Row ${row} has an unknown sign, “${symbol}”. A mine is “*”; a safe cell is “.” or a digit from 0 to 8.`,
  ragged: ({ row, length, expected }) => `The rows differ in length: row ${row} has ${length}, and the first has ${expected}.`,
  linkCut: () => 'The link is cut off. Ask for the whole of it.',
  linkDamaged: () => 'The link is damaged: the board does not match its description.',
  mbfLength: ({ length, expected }) => `The MBF is ${length < expected ? 'cut short' : 'too long'}: it has ${length} bytes, and should have ${expected}.`,
  mineOutside: ({ column, row }) => `The mine in row ${row}, column ${column} lies outside the board.`,
  mineRepeated: ({ column, row }) => `The mine in row ${row}, column ${column} is listed twice.`,
  noBoard: () => 'The RAWVF recording has no board: it should follow a “Board:” line.',
  noMoves: () => 'The RAWVF recording has no moves.',
  event: ({ line }) => `Line ${line} of the recording does not say where the button was pressed.`,
};

export default words;
