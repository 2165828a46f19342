import { countEn, texts } from '@igroteka/ui-kit/language';

export const resultText = texts({
  searching: 'Ищу кратчайший путь…',
  shortest: (yours: string, best: number) => `У вас ${yours}, кратчайший путь\u00a0—\u00a0${best}.`,
  found: (yours: string, best: number) => `У вас ${yours}, решатель нашёл путь за ${best}.`,
  perfect: 'Это кратчайший путь!',
  record: 'Новый рекорд!',
  places: (byMoves?: number, byTime?: number) => `Место ${[
    byMoves && `по\u00a0ходам:\u00a0${byMoves}`, byTime && `по\u00a0времени:\u00a0${byTime}`,
  ].filter(Boolean).join(', ')}.`,
  terms: 'TPS — ходов в секунду; ao5 и ao12 — среднее 5 и 12 последних партий без лучшей и худшей',
  review: 'Разбор партии',
  dailyResult: 'Итог дня',
  leave: 'Закрыть разбор',
  analysing: 'Разбираю партию…',
  analyse: 'Разобрать',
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
}, {
  searching: 'Looking for the shortest way…',
  shortest: (yours, best) => `You took ${yours}; the shortest is ${best}.`,
  found: (yours, best) => `You took ${yours}; the solver found ${best}.`,
  perfect: 'That is the shortest way!',
  record: 'A new record!',
  places: (byMoves, byTime) => `Rank ${[
    byMoves && `by\u00a0moves:\u00a0${byMoves}`, byTime && `by\u00a0time:\u00a0${byTime}`,
  ].filter(Boolean).join(', ')}.`,
  terms: 'TPS is moves a second; ao5 and ao12 are the means of the last 5 and 12 games, less the best and the worst',
  review: 'Review',
  dailyResult: 'Daily result',
  leave: 'Close the review',
  analysing: 'Analysing the game…',
  analyse: 'Analyse',
  chart: 'Moves to the goal',
  chartLabel: (first, last) => `Moves to the goal: ${first} at the start, ${last} at the end`,
  unproved: '○ is an estimate',
  stretch: (from, to, wasted) => (
    `${from === to ? `Move ${to}` : `Moves ${from}–${to}`} wasted ${countEn(wasted, 'move')}`
  ),
  worst: 'Biggest loss',
  noWaste: 'No wasted moves were found.',
  better: 'Best line from here',
  betterLine: (moves, optimal) => `${optimal ? 'The shortest way' : 'The solver’s way'}: ${moves}`,
  instead: (moves) => `The game took ${moves}.`,
  back: 'Back to the game',
});
