export default {
  sitting: 'Сессия',
  games: 'Партий',
  wins: 'Побед',
  best: 'Лучшее',
  mean: 'Среднее',
};
