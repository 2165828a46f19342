import type ru from '../ru/review.ts';

export default {
  timeline: 'Timeline',
  step: (position, length) => `Step ${position} of ${length}`,
  back: 'Step back',
  forward: 'Step forward',
  play: 'Play',
  pause: 'Pause',
  speed: 'Speed',
  leave: 'Close the review',
  analysing: 'Judging the moves',
  analyse: 'Judge the moves',
  tryFromHere: 'Try from here',
} satisfies typeof ru;
