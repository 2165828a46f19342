export default {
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
};
