export default {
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
