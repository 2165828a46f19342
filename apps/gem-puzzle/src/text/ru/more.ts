// The words of the lazy features.
import { formatNumber } from '@igroteka/ui-kit/language/format';
import type { PuzzleError } from '../../formats/puzzle.ts';
import { GAP } from '../../rules/board.ts';
import type { MethodStage } from '../../solver/method/stages.ts';
import school, { countExtraMoves, countMoves, listed } from './school.ts';

function stageName({ kind, tiles }: MethodStage): string {
  switch (kind) {
    case 'tile': return `Плитка ${tiles[0]}`;
    case 'row-end': return `Конец ряда, ${tiles.join('\u00a0и\u00a0')}`;
    case 'column-end': return `Конец столбца, ${tiles.join('\u00a0и\u00a0')}`;
    case 'corner': return 'Последний угол';
  }
}

function explainFault(error: PuzzleError): string {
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
    case 'unsolvable': return (error.twin
      ? 'У нас пустая клетка в конце, и так этот расклад нерешаем. Зато он собирается, если пустая клетка первая. Его двойник — та же задача, только повёрнутая и с другими номерами.'
      : 'Этот расклад нерешаем.')
      + (error.spiral ? ' Возможно, он задуман для другой цели: плитки по спирали, пустая клетка в середине.' : '')
      + (error.twin ? '' : ' Чтобы он собирался у нас, поменяйте местами любые две плитки.');
    case 'other-goal': return `Этот расклад задуман для другой цели: пустая клетка в ряду ${error.row}, столбце ${error.column}. У нас она в конце.${
      error.twin ? ' Его двойник — та же задача, только повёрнутая и с другими номерами.' : ' Чтобы собирать к нашей цели, вставьте только ряды.'}`;
    case 'several': return `В тексте несколько раскладов: ${error.boards}. Оставьте один.`;
    case 'solved': return 'Это поле уже собрано.';
    case 'unknown-move': return `Ход ${error.move} записан как «${error.found}», а нужна буква U, D, L или R.`;
    case 'bad-count': return `Ход ${error.move} записан как «${error.found}», а сдвинуть можно от 1 до 7 плиток.`;
    case 'impossible-move': return `Ход ${error.move} (${error.found}) невозможен: с этой стороны нет плитки. Буква показывает, куда едет плитка.`;
    case 'past-goal': return `После хода ${error.move} поле уже собрано, а ходы продолжаются.`;
  }
}

export default {
  explainFault,
  ways: {
    U: 'вверх', D: 'вниз', L: 'влево', R: 'вправо',
  },
  coach: {
    searching: 'Ищу путь…',
    hint: (tile: number, way: string) => `Сдвиньте плитку ${tile} ${way}.`,
    hintMarked: (way: string) => `Сдвиньте плитку со стрелкой ${way}.`,
    left: (moves: string) => `До цели ${moves}.`,
    solving: 'Собираю',
    plan: (moves: string, optimal: boolean): string => (optimal ? `${moves}, кратчайший путь` : `${moves}; возможно, есть путь короче`),
    progress: (made: number, total: number) => `Ход ${made} из ${total}`,
    hold: 'Придержать',
    stop: 'Стоп, дальше я',
    copyMoves: 'Копировать ходы',
  },
  ...school,
  result: {
    solved: 'Все плитки на своих местах',
  },
  review: {
    looking: 'Ищу лишние ходы…',
    stage: (tiles: readonly number[], wasted: number) => (
      `Главная потеря: ${countExtraMoves(wasted)} на ${tiles.length > 1 ? 'плитках' : 'плитке'} ${listed(tiles)}.`
    ),
    stretch: (from: number, to: number, wasted: number) => (
      `${from === to ? `Ход ${to} удлинил` : `Ходы ${from}–${to} удлинили`} путь на\u00a0${countMoves(wasted)}.`
    ),
    noWaste: 'Лишних ходов не нашлось.',
    slowest: (series: string, board: string, time: string) => `${series}: самое долгое поле\u00a0— ${board}, ${time}.`,
    show: 'Показать',
    shorter: 'Как лучше',
    shortest: (yours: string, best: number) => `У вас ${yours}, кратчайший путь\u00a0—\u00a0${best}.`,
    found: (yours: string, best: number) => `У вас ${yours}, у компьютера\u00a0—\u00a0${best}.`,
    perfect: (yours: string) => `У вас ${yours}: это кратчайший путь!`,
    chart: 'Ходов до цели',
    chartLabel: (first: number, last: number) => `Сколько ходов до цели: в начале ${first}, в конце ${last}`,
    unproved: '○ — примерно',
    better: 'Лучший путь отсюда',
    searching: 'Ищу кратчайший путь…',
    betterLine: (moves: string, optimal: boolean) => `${optimal ? 'Кратчайший путь' : 'Путь компьютера'}: ${moves}.`,
    instead: (moves: number) => `В\u00a0партии\u00a0—\u00a0${moves}.`,
    back: 'Назад к партии',
    previousBoard: 'Предыдущее поле',
    nextBoard: 'Следующее поле',
    reviewBoard: 'Разобрать это поле',
  },
  series: {
    relay: 'Эстафета',
    marathon: (boards: number) => `Марафон из\u00a0${boards} полей`,
  },
  speed: {
    sitting: 'Сессия',
    openSitting: 'Сессия и сплиты',
    afresh: 'Начать сессию заново',
    empty: 'Здесь появятся ваши сборки. Пробел\u00a0— следующий расклад.',
    averages: 'Средние',
    current: 'Сейчас',
    best: 'Лучшее',
    record: 'Рекорд',
    single: 'Одна',
    terms: 'ao5, ao12, ao100\u00a0— среднее 5, 12 и 100 сборок подряд без лучших и худших. TPS\u00a0— ходов в секунду.',
    solves: 'Сборки',
    count: 'Сборок',
    mean: 'Среднее',
    number: '№',
    excess: 'Сверх',
    excessInFull: 'Ходов сверх кратчайшего пути',
    estimate: '≈\u00a0— сверх пути решателя: возможно, есть путь короче.',
    splits: 'Сплиты',
    againstRecord: 'к рекорду',
    parts: { fringe: 'Слой', rows: 'Ряд', grids: 'Блок' },
    lastRows: (size: number) => `Ряды ${size - 1}–${size}`,
    board: (place: number) => `Поле ${place}`,
  },
  stages: {
    name: stageName,
    title: 'Этапы сборки',
    open: 'Этапы',
    byMoves: 'Больше всего лишних ходов',
    byTime: 'Дольше всего',
    byBoth: 'Главная потеря ходов и времени',
    cost: (moves: string, par: number, time: string) => `${moves} за ${time}, норма\u00a0—\u00a0${par}`,
    withinPar: 'Ни на одном этапе вы не превысили норму.',
    drill: 'Отработать',
    columns: ['Этап', 'Ходы', 'Норма', 'Время'],
    aboutPar: 'Норма — сколько ходов хватает из той же позиции, если собирать, как учит «Школа». Нажмите на этап, чтобы пройти его заново.',
  },
  photo: {
    noPicture: 'Без картинки',
    numbers: 'Номера на плитках',
    own: 'Своё фото',
    remove: 'Удалить фото',
    removed: 'Фото удалено.',
    restore: 'Вернуть фото',
    note: 'Фото останется на этом устройстве. Его можно и перетащить сюда или вставить.',
    crop: 'Выберите квадрат',
    frame: 'Рамка: двигайте её стрелками',
    side: 'Размер рамки',
    done: 'Готово',
    site: {
      missing: 'Картинка с этого сайта не загрузилась, поэтому на плитках числа.',
      unreadable: 'Файл с этого сайта — не картинка или больше 30 МБ, поэтому на плитках числа.',
    },
    errors: {
      'too-large': 'Этот файл больше 30 МБ. Выберите фото поменьше.',
      'too-many-pixels': 'Эта картинка слишком большая: в ней больше 120 мегапикселей. Выберите фото поменьше.',
      'not-a-picture': 'Этот файл не открывается как картинка. Подойдут JPEG, PNG, WebP или GIF.',
    },
  },
  dialogs: {
    averageOf: (count: number) => `Среднее из\u00a0${count} (ao${count})`,
    twin: 'Открыть двойника',
    formats: 'Вставьте поле, ходы или ссылку. Поле с ходами откроется в разборе, а картинка ляжет на плитки.',
    asText: 'Текстом',
    copyBoard: 'Скопировать поле',
    copyGame: 'Поле и ходы',
    options: {
      hover: ['Ход наведением', 'Плитки едут, как только над ними окажется мышь или палец'],
      animate: ['Анимация', 'Без неё плитки переставляются мгновенно'],
      letters: ['Клавиши WASD', 'Работают как стрелки, в любой раскладке. N — новая игра, H — подсказка, P — пауза'],
      hideClock: ['Скрыть время', 'Часы идут незаметно, а время видно в конце партии'],
      precise: ['Точные результаты', 'Сотые доли секунды, средние, TPS и сплиты рядом с полем. Пробел — следующий расклад'],
    },
    course: 'Режим',
    courseNote: 'Марафон и эстафета — это несколько полей подряд на общее время',
    oneBoard: 'Одно поле',
    marathon: (boards: number) => `Марафон из\u00a0${boards}`,
    relay: 'Эстафета до 3\u00a0×\u00a03',
    scheme: 'Цвета плиток',
    schemes: { fringe: 'Слои', rows: 'Ряды', grids: 'Блоки' },
    bestAverage: (count: number) => `Лучшее ao${count}`,
    copyBoards: 'Скопировать поля',
    inBoard: (place: number, fault: string) => `Поле ${place}. ${fault}`,
    noCourse: (boards: number) => `Из этих полей (их ${boards}) не выходит ни марафон, ни эстафета. В марафоне 5, 10 или 42 поля одного размера, а в эстафете каждое поле на размер меньше прежнего, до 3\u00a0×\u00a03.`,
    goal: 'Расставьте плитки по порядку, слева направо и сверху вниз. Пустая клетка останется в правом нижнем углу.',
    tips: [
      'Нажмите на плитку в одном ряду или столбце с пустой клеткой или потяните её. Дальняя плитка толкает соседние.',
      'Цвет подсказывает порядок: сначала соберите верхний ряд и левый столбец, затем следующий слой.',
      'Не выходит? В «Школе» есть уроки. А кнопка «Научи меня» рядом с подсказкой поможет на каждом шаге.',
      'Каждая сдвинутая плитка — один ход. Отменённые ходы не считаются, но время идёт.',
      'После кнопок «Подсказка», «Научи меня» и «Собрать» игра не идёт в рекорды.',
    ],
    keyboard: 'Клавиатура',
    keys: [
      ['← ↑ → ↓', 'сдвинуть плитку в эту сторону'],
      ['Shift + ← ↑ → ↓', 'выбрать клетку на поле'],
      ['Enter', 'сдвинуть выбранную плитку'],
      ['Ctrl + Z', 'отменить ход'],
      ['Ctrl + Y', 'повторить ход'],
      ['H', 'подсказка'],
      ['T', '«Научи меня»'],
      ['P', 'пауза'],
      ['N', 'новая игра'],
    ],
  },
};
