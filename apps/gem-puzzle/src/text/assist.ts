import { texts } from '@igroteka/ui-kit/language';

export const assistText = texts({
  searching: 'Ищу путь…',
  hint: (tile: number, way: string) => `Сдвиньте плитку ${tile} ${way}.`,
  hintMarked: (way: string) => `Сдвиньте плитку со стрелкой ${way}.`,
  left: (moves: string) => `До цели ${moves}.`,
  solving: 'Собираю',
  plan: (moves: string, optimal: boolean): string => (optimal ? `${moves}, кратчайший путь` : `${moves}; возможно, есть путь короче`),
  progress: (made: number, total: number) => `Ход ${made} из ${total}`,
  back: 'Шаг назад',
  forward: 'Шаг вперёд',
  speed: 'Скорость',
  stop: 'Стоп, дальше я',
  copyMoves: 'Копировать ходы',
}, {
  searching: 'Looking for a way…',
  hint: (tile, way) => `Slide tile ${tile} ${way}.`,
  hintMarked: (way) => `Slide the marked tile ${way}.`,
  left: (moves) => `${moves} to go.`,
  solving: 'Solving',
  plan: (moves, optimal) => (optimal ? `${moves}, the shortest way` : `${moves}, maybe not the shortest`),
  progress: (made, total) => `Move ${made} of ${total}`,
  back: 'Step back',
  forward: 'Step forward',
  speed: 'Speed',
  stop: 'Stop, my turn',
  copyMoves: 'Copy the moves',
});
