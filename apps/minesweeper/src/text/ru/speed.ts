export default {
  sitting: 'Этот заход',
  games: 'Партий',
  wins: 'Побед',
  best: 'Лучшее',
  mean: 'Среднее',
};
