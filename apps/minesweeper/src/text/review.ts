import { texts } from '@igroteka/ui-kit/language';

const ru = {
  leave: 'Закрыть разбор',
  outcomes: {
    won: 'Победа', lost: 'Поражение', playing: 'Партия не окончена', ready: 'Партия не начата',
  },
  accuracy: 'Точность',
  pauses: 'Долгие паузы',
  analysing: 'Разбираем ходы',
  analyse: 'Оценить ходы',
  why: 'Почему?',
  firstMove: 'Первый ход.',
  moves: {
    flag: 'Флажок.', question: 'Знак вопроса.', unmark: 'Пометка снята.', waste: 'Клик впустую.', assist: 'Взята подсказка.', takeBack: 'Ход возвращён.', open: 'Открывается клетка.', chord: 'Открываются соседи цифры.',
  },
  verdicts: {
    safe: 'Доказанный ход', forced: 'Вынужденный риск', needless: 'Лишний риск', blunder: 'Ошибка', undecided: 'Не удалось оценить',
  },
  totals: {
    safe: 'Доказано', forced: 'Вынужденный риск', needless: 'Лишний риск', blunder: 'Ошибки', undecided: 'Без оценки',
  },
  reasons: {
    safe: () => 'Мины здесь быть не могло.',
    forced: (chance: string, best: string) => `Безопасных клеток не было. Шанс мины ${chance}, наименьший на поле — ${best}.`,
    needless: (chance: string) => `Шанс мины ${chance}, а на поле была безопасная клетка.`,
    blunder: () => 'Эту мину можно было вычислить.',
    undecided: () => 'Позиция слишком сложна для расчёта.',
  },
};

const en: typeof ru = {
  leave: 'Close the review',
  outcomes: {
    won: 'Won', lost: 'Lost', playing: 'Unfinished', ready: 'Not begun',
  },
  accuracy: 'Accuracy',
  pauses: 'Longest pauses',
  analysing: 'Judging the moves',
  analyse: 'Judge the moves',
  why: 'Why?',
  firstMove: 'The first move.',
  moves: {
    flag: 'A flag.', question: 'A question mark.', unmark: 'A mark is removed.', waste: 'A wasted click.', assist: 'Help is taken.', takeBack: 'The move is taken back.', open: 'A cell is opened.', chord: 'A number’s neighbours are opened.',
  },
  verdicts: {
    safe: 'Proved safe', forced: 'Forced guess', needless: 'Needless guess', blunder: 'Blunder', undecided: 'Undecided',
  },
  totals: {
    safe: 'Proved', forced: 'Forced guesses', needless: 'Needless guesses', blunder: 'Blunders', undecided: 'Undecided',
  },
  reasons: {
    safe: () => 'No mine could be here.',
    forced: (chance, best) => `No cell was safe. The chance of a mine was ${chance}; the lowest on offer was ${best}.`,
    needless: (chance) => `The chance of a mine was ${chance}, while a safe cell existed.`,
    blunder: () => 'This mine could have been worked out.',
    undecided: () => 'The position is too hard to count.',
  },
};

export const reviewText = texts(ru, en);
