import type ru from '../ru/speed.ts';

export default {
  sitting: 'This sitting',
  games: 'Games',
  wins: 'Wins',
  best: 'Best',
  mean: 'Mean',
} satisfies typeof ru;
