import type ru from '../ru/statistics.ts';
import { RECENT_REPLAYS } from '../../model/archive.ts';

export default {
  games: 'Games',
  wins: 'Wins',
  streak: 'Wins in a row',
  best: 'Best time',
  average: 'Average',
  bestStreak: 'Best streak',
  progress: 'Times of your latest wins',
  fromTo: (first, last) => `Times of your latest wins: from ${first} to ${last}`,
  recent: 'Recent games',
  empty: 'No finished games on this board yet.',
  note: `Assisted wins are unranked. Replays are kept for records and the last ${RECENT_REPLAYS} games.`,
} satisfies typeof ru;
