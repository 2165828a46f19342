import { language } from '@igroteka/ui-kit/language';
import type { PuzzleError } from '../formats/puzzle.ts';
import { GAP } from '../rules/board.ts';

function inRussian(error: PuzzleError): string {
  const lack = (tile: number): string => (tile === GAP ? 'пустой клетки' : `плитки ${tile}`);
  switch (error.cause) {
    case 'empty': return 'Здесь нет поля.';
    case 'unknown-tile': return `В ряду ${error.row} стоит «${error.found}», а нужен номер плитки.`;
    case 'ragged': return `Ряды разной длины: в ряду ${error.row} клеток ${error.length}, а нужно ${error.expected}.`;
    case 'not-square': return `Поле не квадратное: рядов ${error.rows}, столбцов ${error.columns}.`;
    case 'tile-count': return `Клеток ${error.count}, а нужно 9, 16, 25, 36, 49 или 64.`;
    case 'size': return `Поле ${error.size} × ${error.size} не подходит: нужно от 3 × 3 до 8 × 8.`;
    case 'repeated': return `В ряду ${error.row} повторяется ${error.tile === GAP ? 'пустая клетка' : `плитка ${error.tile}`}, а ${lack(error.missing)} не хватает.`;
    case 'out-of-range': return `В ряду ${error.row} лишняя плитка ${error.tile}, а ${lack(error.missing)} не хватает.`;
    case 'missing': return `Не хватает ${lack(error.missing)}.`;
    case 'unsolvable': return 'Этот расклад нерешаем. Чтобы он собирался, поменяйте местами любые две плитки.';
    case 'solved': return 'Это поле уже собрано.';
    case 'unknown-move': return `Ход ${error.move} записан как «${error.found}», а нужна буква U, D, L или R.`;
    case 'bad-count': return `Ход ${error.move} записан как «${error.found}», а сдвинуть можно от 1 до 7 плиток.`;
    case 'impossible-move': return `Ход ${error.move} (${error.found}) невозможен: с этой стороны нет плитки. Буква показывает, куда едет плитка.`;
    case 'past-goal': return `После хода ${error.move} поле уже собрано, а ходы продолжаются.`;
  }
}

function inEnglish(error: PuzzleError): string {
  const name = (tile: number): string => (tile === GAP ? 'the gap' : `tile ${tile}`);
  switch (error.cause) {
    case 'empty': return 'There is no board here.';
    case 'unknown-tile': return `Row ${error.row} has “${error.found}” where a tile’s number should be.`;
    case 'ragged': return `The rows differ in length: row ${error.row} has ${error.length}, and needs ${error.expected}.`;
    case 'not-square': return `The board is not square: it is ${error.rows} by ${error.columns}.`;
    case 'tile-count': return `A board has 9, 16, 25, 36, 49 or 64 cells, and this has ${error.count}.`;
    case 'size': return `A board is from 3 × 3 to 8 × 8, and this is ${error.size} × ${error.size}.`;
    case 'repeated': return `Row ${error.row} repeats ${name(error.tile)}, and ${name(error.missing)} is missing.`;
    case 'out-of-range': return `Tile ${error.tile} in row ${error.row} does not belong, and ${name(error.missing)} is missing.`;
    case 'missing': return `The board is missing ${name(error.missing)}.`;
    case 'unsolvable': return 'This position is unsolvable. Swap any two tiles to mend it.';
    case 'solved': return 'This board is already solved.';
    case 'unknown-move': return `Move ${error.move} is “${error.found}”, and should be U, D, L or R.`;
    case 'bad-count': return `Move ${error.move} is “${error.found}”, but a move slides 1 to 7 tiles.`;
    case 'impossible-move': return `Move ${error.move} (${error.found}) is impossible: there is no tile on that side. A letter is the way that the tile goes.`;
    case 'past-goal': return `The board is solved after move ${error.move}, but the moves go on.`;
  }
}

export const describeError = (error: PuzzleError): string => (
  language.value === 'ru' ? inRussian(error) : inEnglish(error)
);
