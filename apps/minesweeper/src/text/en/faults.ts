import { MAX_EVENTS } from '@igroteka/game-core/bytes';
import { MAX_WORDS } from '@igroteka/puzzle-kit/model/word-limit';
import { formatNumber } from '@igroteka/ui-kit/language/format';
import type { FaultWords } from '../../formats/fault.ts';
import { MAX_SAMPLES } from '../../formats/limits.ts';
import { MAX_SIDE, MIN_SIDE } from '../../rules/level.ts';

const words: FaultWords = {
  empty: () => 'This is empty: it holds neither a board nor a recording.',
  unknown: () => 'This is not a board of “*” and “.”, nor MBF, nor a recording of a game.',
  noMines: () => 'The board has no mines. A mine is written as “*”.',
  noSafeCell: () => 'The board is all mines: there is nothing to open.',
  size: ({ width, height }) => `The board is ${width}×${height}, but its sides must be from ${MIN_SIDE} to ${MAX_SIDE} cells.`,
  symbol: ({ row, column, symbol }) => `Row ${row} has an unknown sign, “${symbol}”, in cell ${column}. A mine is “*”; a safe cell is “.” or a digit from 0 to 8.`,
  ragged: ({ row, length, expected }) => `The rows differ in length: row ${row} has ${length}, and needs ${expected}.`,
  linkCut: () => 'The link is cut off. Ask for the whole of it.',
  linkDamaged: () => 'The link is damaged: the board does not match its description.',
  mbfLength: ({ length, expected }) => `The MBF is ${length < expected ? 'cut short' : 'too long'}: it has ${length} bytes, and should have ${expected}.`,
  mineOutside: ({ column, row }) => `The mine in row ${row}, column ${column} lies outside the board.`,
  mineRepeated: ({ column, row }) => `The mine in row ${row}, column ${column} is listed twice.`,
  noBoard: () => 'The RAWVF recording has no board: it should follow a “Board:” line.',
  noMoves: () => 'The recording has no moves.',
  event: ({ line }) => `Line ${line} of the recording does not say where the button was pressed.`,
  statedSize: ({ stated, width, height }) => `The line above the board says ${stated}, but the board is ${width}×${height}. Check that all of it was copied.`,
  otherLink: () => 'This is a link to another Minesweeper or another site, which this game does not read. Save the board there as MBF, or the game as a recording, and open that file.',
  tathamId: () => 'This is a game ID of Simon Tatham’s Mines, which this game does not read. Paste the board as rows of “*” and “.”.',
  chatBoard: () => 'This is a chat’s board of spoilers and emoji, which this game does not read. Paste the board as rows of “*” and “.”.',
  position: () => 'This is a position from a game in progress, as in a .mine file. It does not say where the mines are, so it cannot be played.',
  unknownFile: () => 'This file is of an unknown kind, or is damaged. The game reads boards and recordings of Minesweeper.',
  damaged: ({ format }) => `The ${format ? `${format} recording` : 'file'} is damaged or cut short.`,
  newer: ({ format }) => `This ${format} recording is of a newer kind than the game reads, or is damaged.`,
  otherRules: () => 'This game was played with chords or flags that spread by themselves, so ordinary rules cannot replay it.',
  tooWordy: () => `The text is too long for a board: the limit is ${formatNumber(MAX_WORDS)} words.`,
  tooLong: () => `The recording is too long: the limit is ${formatNumber(MAX_EVENTS)} clicks and ${formatNumber(MAX_SAMPLES)} movements of the mouse.`,
};

export default words;
