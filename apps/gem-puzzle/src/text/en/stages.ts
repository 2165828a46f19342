import type { Stage } from '../../solver/method/stages.ts';
import type ru from '../ru/stages.ts';

function stageName({ kind, tiles }: Stage): string {
  switch (kind) {
    case 'tile': return `Tile ${tiles[0]}`;
    case 'row-end': return `The row’s end, ${tiles.join('\u00a0and\u00a0')}`;
    case 'column-end': return `The column’s end, ${tiles.join('\u00a0and\u00a0')}`;
    case 'corner': return 'The last corner';
  }
}

export default {
  name: stageName,
  title: 'Stages of the solve',
  open: 'Stages',
  byMoves: 'Most moves over par',
  byTime: 'Longest',
  byBoth: 'Longest, and most moves over par',
  cost: (moves, par, time) => `${moves} for a par of ${par}, ${time}`,
  withinPar: 'No stage went over par.',
  drill: 'Drill it',
  columns: ['Stage', 'Moves', 'Par', 'Time'],
  aboutPar: 'Par is what the school’s method takes from the same position. Choose a stage to play it again.',
} satisfies typeof ru;
