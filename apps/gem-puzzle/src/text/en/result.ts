import { countEn } from '@igroteka/ui-kit/language';
import type ru from '../ru/result.ts';

export default {
  searching: 'Looking for the shortest way…',
  shortest: (yours, best) => `You took ${yours}; the shortest is ${best}.`,
  found: (yours, best) => `You took ${yours}; the solver found ${best}.`,
  perfect: 'That is the shortest way!',
  record: 'A new record!',
  places: (byMoves, byTime) => `Rank ${[
    byMoves && `by\u00a0moves:\u00a0${byMoves}`, byTime && `by\u00a0time:\u00a0${byTime}`,
  ].filter(Boolean).join(', ')}.`,
  dailyResult: 'Daily result',
  previousBoard: 'Previous board',
  nextBoard: 'Next board',
  reviewBoard: 'Review this board',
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
} satisfies typeof ru;
