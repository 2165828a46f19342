export default {
  outcomes: {
    won: 'Победа', lost: 'Поражение', playing: 'Партия не окончена', ready: 'Партия не начата',
  },
  accuracy: 'Точность',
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
