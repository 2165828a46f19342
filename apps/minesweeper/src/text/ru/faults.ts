import { MAX_EVENTS } from '@igroteka/game-core/bytes';
import { MAX_WORDS } from '@igroteka/puzzle-kit/model/word-limit';
import { formatNumber } from '@igroteka/ui-kit/language/format';
import type { FaultWords } from '../../formats/fault.ts';
import { MAX_SAMPLES } from '../../formats/limits.ts';
import { MAX_SIDE, MIN_SIDE } from '../../rules/level.ts';

const words: FaultWords = {
  empty: () => 'Здесь пусто: нет ни поля, ни записи.',
  unknown: () => 'Это не похоже ни на поле из «*» и «.», ни на MBF, ни на запись партии.',
  noMines: () => 'На поле нет ни одной мины. Мина обозначается знаком «*».',
  noSafeCell: () => 'На поле одни мины: открывать нечего.',
  size: ({ width, height }) => `Размер поля ${width}×${height}, а стороны должны быть от ${MIN_SIDE} до ${MAX_SIDE} клеток.`,
  symbol: ({ row, column, symbol }) => `В ряду ${row} непонятный знак «${symbol}», в клетке ${column}. Мина — это «*», пустая клетка — «.» или цифра от 0 до 8.`,
  ragged: ({ row, length, expected }) => `Ряды разной длины: в ряду ${row} клеток ${length}, а нужно ${expected}.`,
  linkCut: () => 'Ссылка обрезана. Попросите прислать её целиком.',
  linkDamaged: () => 'Ссылка повреждена: поле не сходится с его описанием.',
  mbfLength: ({ length, expected }) => `Файл MBF ${length < expected ? 'обрезан' : 'длиннее, чем нужно'}: байтов в нём ${length}, а должно быть ${expected}.`,
  mineOutside: ({ column, row }) => `Мина в ряду ${row}, столбце ${column} лежит за краем поля.`,
  mineRepeated: ({ column, row }) => `Мина в ряду ${row}, столбце ${column} указана дважды.`,
  noBoard: () => 'В записи RAWVF нет поля: оно должно идти после строки «Board:».',
  noMoves: () => 'В записи нет ни одного хода.',
  event: ({ line }) => `В строке ${line} записи не указано, где нажата кнопка.`,
  statedSize: ({ stated, width, height }) => `Над полем указан размер ${stated}, а само оно ${width}×${height}. Проверьте, всё ли скопировалось.`,
  otherLink: () => 'Это ссылка другого «Сапёра» или другого сайта, такие игра не читает. Сохраните там поле в MBF или запись партии и откройте этот файл.',
  tathamId: () => 'Это код партии из Mines Саймона Тэтхема (Tatham), такие игра не читает. Вставьте поле рядами из «*» и «.».',
  chatBoard: () => 'Это поле для чата из спойлеров и эмодзи, такие игра не читает. Вставьте поле рядами из «*» и «.».',
  position: () => 'Это позиция из начатой партии, как в файле .mine. В ней не сказано, где мины, поэтому сыграть её нельзя.',
  unknownFile: () => 'Файл неизвестного формата или повреждён. Игра читает поля и записи партий «Сапёра».',
  damaged: ({ format }) => `Файл${format ? ` ${format}` : ''} повреждён или обрезан.`,
  newer: ({ format }) => `Файл ${format} новее тех, что читает игра, или повреждён.`,
  otherRules: () => 'В этой партии аккорды или флажки срабатывали по цепочке, и по обычным правилам её не повторить.',
  tooWordy: () => `Текст слишком длинный для поля: предел — ${formatNumber(MAX_WORDS)} слов.`,
  tooLong: () => `Запись слишком длинная: предел — ${formatNumber(MAX_EVENTS)} кликов и ${formatNumber(MAX_SAMPLES)} движений мыши.`,
};

export default words;
