import { formatNumber } from '@igroteka/ui-kit/language/format';
import type { PuzzleError } from '../../formats/puzzle.ts';
import { GAP } from '../../rules/board.ts';

export default function explain(error: PuzzleError): string {
  const lack = (tile: number): string => (tile === GAP ? 'пустой клетки' : `плитки ${tile}`);
  switch (error.cause) {
    case 'empty': return 'Здесь нет поля.';
    case 'unknown-tile': return `В ряду ${error.row} стоит «${error.found}» (клетка ${error.column}), а нужен номер плитки.`;
    case 'ragged': return `Ряды разной длины: в ряду ${error.row} клеток ${error.length}, а нужно ${error.expected}.`;
    case 'not-square': return `Поле не квадратное: рядов ${error.rows}, столбцов ${error.columns}.`;
    case 'tile-count': return `Клеток ${error.count}, а нужно 9, 16, 25, 36, 49 или 64.`;
    case 'size': return `Поле ${error.size} × ${error.size} не подходит: нужно от 3 × 3 до 8 × 8.`;
    case 'repeated': return `В ряду ${error.row} повторяется ${error.tile === GAP ? 'пустая клетка' : `плитка ${error.tile}`}, а ${lack(error.missing)} не хватает.`;
    case 'out-of-range': return `В ряду ${error.row} лишняя плитка ${error.tile}, а ${lack(error.missing)} не хватает.`;
    case 'missing': return `Не хватает ${lack(error.missing)}.`;
    case 'stated-size': return `Указан размер ${error.stated} × ${error.stated}, а само поле ${error.size} × ${error.size}.`;
    case 'seed': return 'Это случайное зерно из Fifteen Саймона Тэтхема, плиток в нём нет. Скопируйте там код партии (game ID): он выглядит как «4x4:14,4,5,…».';
    case 'other-link': return 'Это ссылка другой программы или другого сайта, поля в ней не нашлось. Скопируйте плитки текстом.';
    case 'too-wordy': return `Текст слишком длинный: предел — ${formatNumber(error.most)} плиток, ходов и слов.`;
    case 'too-long': return `Ходов слишком много: предел — ${formatNumber(error.most)}.`;
    case 'unsolvable': return error.twin
      ? 'У нас пустая клетка в конце, и так этот расклад нерешаем. Зато он собирается, если пустая клетка первая. Его двойник — та же задача, только повёрнутая и с другими номерами.'
      : 'Этот расклад нерешаем. Чтобы он собирался, поменяйте местами любые две плитки.';
    case 'solved': return 'Это поле уже собрано.';
    case 'unknown-move': return `Ход ${error.move} записан как «${error.found}», а нужна буква U, D, L или R.`;
    case 'bad-count': return `Ход ${error.move} записан как «${error.found}», а сдвинуть можно от 1 до 7 плиток.`;
    case 'impossible-move': return `Ход ${error.move} (${error.found}) невозможен: с этой стороны нет плитки. Буква показывает, куда едет плитка.`;
    case 'past-goal': return `После хода ${error.move} поле уже собрано, а ходы продолжаются.`;
  }
}
