import { texts } from '@igroteka/ui-kit/language';
import type { Fault } from '../formats/fault.ts';
import { MAX_SIDE, MIN_SIDE } from '../rules/level.ts';

type Wording = { [Cause in Fault['cause']]: (fault: Fault & { cause: Cause }) => string };

const ru: Wording = {
  empty: () => 'Здесь пусто: нет ни поля, ни записи.',
  unknown: () => 'Это не похоже ни на поле из «*» и «.», ни на MBF, ни на запись RAWVF.',
  noMines: () => 'На поле нет ни одной мины. Мина обозначается знаком «*».',
  noSafeCell: () => 'На поле одни мины: открывать нечего.',
  size: ({ width, height }) => `Размер поля ${width}×${height}, а стороны должны быть от ${MIN_SIDE} до ${MAX_SIDE} клеток.`,
  symbol: ({ row, symbol }) => `В ряду ${row} непонятный знак «${symbol}». Мина — это «*», пустая клетка — «.» или цифра от 0 до 8.`,
  ragged: ({ row, length, expected }) => `Ряды разной длины: в ряду ${row} клеток ${length}, а в первом ${expected}.`,
  linkCut: () => 'Ссылка обрезана. Попросите прислать её целиком.',
  linkDamaged: () => 'Ссылка повреждена: поле не сходится с его описанием.',
  mbfLength: ({ length, expected }) => `Файл MBF ${length < expected ? 'обрезан' : 'длиннее, чем нужно'}: байтов в нём ${length}, а должно быть ${expected}.`,
  mineOutside: ({ column, row }) => `Мина в ряду ${row}, столбце ${column} лежит за краем поля.`,
  mineRepeated: ({ column, row }) => `Мина в ряду ${row}, столбце ${column} указана дважды.`,
  noBoard: () => 'В записи RAWVF нет поля: оно должно идти после строки «Board:».',
  noMoves: () => 'В записи RAWVF нет ни одного хода.',
  event: ({ line }) => `В строке ${line} записи не указано, где нажата кнопка.`,
};

const en: Wording = {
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

const wording = texts(ru, en);

export const explainFault = (fault: Fault): string => (
  (wording.value[fault.cause] as (known: Fault) => string)(fault)
);
