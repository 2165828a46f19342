import { countEn } from '@igroteka/ui-kit/language';
import type ru from '../ru/daily.ts';

export default {
  today: 'Today',
  streak: 'Streak',
  days: (count) => countEn(count, 'day'),
  streakOf: (days) => `Streak: ${days}`,
  play: 'Play',
  again: 'Play unranked',
  won: 'Solved',
  helped: 'Solved, unranked',
  lost: 'Not solved',
  rule: 'Everyone gets the same board. Your first finished game counts for the streak, if you take no help and have not seen it solved.',
  copy: 'Copy the result',
  send: 'Send',
} satisfies typeof ru;
