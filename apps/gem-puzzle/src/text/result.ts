import { countEn, countRu, texts } from '@igroteka/ui-kit/language';

export const resultText = texts({
  searching: 'Ищу кратчайший путь…',
  shortest: (yours: string, best: number) => `У вас ${yours}, кратчайший путь — ${best}.`,
  found: (yours: string, best: number) => `У вас ${yours}, решатель нашёл путь за ${best}.`,
  perfect: 'Это кратчайший путь!',
  record: 'Новый рекорд!',
  places: (byMoves?: number, byTime?: number) => [
    byMoves && `${byMoves}-е место по ходам`, byTime && `${byTime}-е место по времени`,
  ].filter(Boolean).join(', '),
  review: 'Разбор партии',
  dailyResult: 'Итог дня',
  leave: 'Закрыть разбор',
  analysing: 'Разбираю партию…',
  analyse: 'Разобрать',
  chart: 'Сколько ходов до цели',
  chartLabel: (first: number, last: number) => `Сколько ходов до цели: в начале ${first}, в конце ${last}`,
  unproved: 'Кружки — оценка решателя.',
  stretch: (from: number, to: number, wasted: number) => (
    `${from === to ? `Ход ${to}` : `Ходы ${from}–${to}`}: ${countRu(wasted, 'лишний', 'лишних', 'лишних')}`
  ),
  worst: 'Главная потеря',
  noWaste: 'Лишних ходов не нашлось.',
  better: 'Лучший путь отсюда',
  betterLine: (moves: string, optimal: boolean) => `${optimal ? 'Кратчайший путь' : 'Путь решателя'}: ${moves}`,
  instead: (moves: string) => `В партии отсюда было ${moves}.`,
  back: 'Назад к партии',
}, {
  searching: 'Looking for the shortest way…',
  shortest: (yours, best) => `You took ${yours}; the shortest is ${best}.`,
  found: (yours, best) => `You took ${yours}; the solver found ${best}.`,
  perfect: 'That is the shortest way!',
  record: 'A new record!',
  places: (byMoves, byTime) => [
    byMoves && `#${byMoves} by moves`, byTime && `#${byTime} by time`,
  ].filter(Boolean).join(', '),
  review: 'Review',
  dailyResult: 'Daily result',
  leave: 'Close the review',
  analysing: 'Analysing the game…',
  analyse: 'Analyse',
  chart: 'Moves to the goal',
  chartLabel: (first, last) => `Moves to the goal: ${first} at the start, ${last} at the end`,
  unproved: 'Rings are the solver’s estimates.',
  stretch: (from, to, wasted) => (
    `${from === to ? `Move ${to}` : `Moves ${from}–${to}`}: ${countEn(wasted, 'move')} wasted`
  ),
  worst: 'Biggest loss',
  noWaste: 'No wasted moves were found.',
  better: 'Best line from here',
  betterLine: (moves, optimal) => `${optimal ? 'The shortest way' : 'The solver’s way'}: ${moves}`,
  instead: (moves) => `From here the game took ${moves}.`,
  back: 'Back to the game',
});
