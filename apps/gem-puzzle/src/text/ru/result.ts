export default {
  searching: 'Ищу кратчайший путь…',
  shortest: (yours: string, best: number) => `У вас ${yours}, кратчайший путь\u00a0—\u00a0${best}.`,
  found: (yours: string, best: number) => `У вас ${yours}, решатель нашёл путь за ${best}.`,
  perfect: 'Это кратчайший путь!',
  record: 'Новый рекорд!',
  places: (byMoves?: number, byTime?: number) => `Место ${[
    byMoves && `по\u00a0ходам:\u00a0${byMoves}`, byTime && `по\u00a0времени:\u00a0${byTime}`,
  ].filter(Boolean).join(', ')}.`,
  dailyResult: 'Итог дня',
  previousBoard: 'Предыдущее поле',
  nextBoard: 'Следующее поле',
  reviewBoard: 'Разобрать это поле',
  chart: 'Ходов до цели',
  chartLabel: (first: number, last: number) => `Сколько ходов до цели: в начале ${first}, в конце ${last}`,
  unproved: '○ — оценка',
  stretch: (from: number, to: number, wasted: number) => (
    `${from === to ? `Ход ${to} удлинил` : `Ходы ${from}–${to} удлинили`} путь на\u00a0${wasted}`
  ),
  worst: 'Главная потеря',
  noWaste: 'Лишних ходов не нашлось.',
  better: 'Лучший путь отсюда',
  betterLine: (moves: string, optimal: boolean) => `${optimal ? 'Кратчайший путь' : 'Путь решателя'}: ${moves}`,
  instead: (moves: number) => `В\u00a0партии\u00a0— ${moves}.`,
  back: 'Назад к партии',
};
