import { countRu } from '@igroteka/ui-kit/language';

export default {
  outcomes: {
    won: 'Победа', lost: 'Поражение', playing: 'Партия не окончена', ready: 'Партия не начата',
  },
  accuracy: 'Точность',
  board: (width: number, height: number, mines: number) => `${width}×${height}, ${countRu(mines, 'мина', 'мины', 'мин')}`,
  openings: 'Проёмы',
  islands: 'Острова',
  clicks: { left: 'Левые', right: 'Правые', double: 'Двойные' },
  flags: 'Флажки',
  yes: 'да',
  no: 'нет',
  terms: 'ZiNi — оценка минимума кликов с флажками. Проём — область пустых клеток, остров — группа цифр, не касающихся проёмов.',
  doubtful: 'В файле записана победа, но его ходы к ней не приводят.',
  trail: 'Путь мыши',
  pauses: 'Долгие паузы',
  why: 'Почему?',
  firstMove: 'Первый ход.',
  moves: {
    flag: 'Флажок.', question: 'Знак вопроса.', unmark: 'Пометка снята.', waste: 'Клик впустую.', assist: 'Взята подсказка.', takeBack: 'Ход возвращён.', open: 'Открывается клетка.', chord: 'Открываются соседи цифры.',
  },
  totals: {
    safe: 'Доказано', forced: 'Вынужденный риск', needless: 'Лишний риск', blunder: 'Ошибки', undecided: 'Без оценки',
  },
};
