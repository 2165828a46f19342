import type { FaultWords } from '../../formats/fault.ts';
import { MAX_SIDE, MIN_SIDE } from '../../rules/level.ts';

const words: FaultWords = {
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

export default words;
