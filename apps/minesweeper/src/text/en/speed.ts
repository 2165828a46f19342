import type ru from '../ru/speed.ts';

export default {
  sitting: 'Session',
  games: 'Games',
  wins: 'Wins',
  best: 'Best',
  mean: 'Mean',
} satisfies typeof ru;
