import { countEn } from '@igroteka/ui-kit/language';
import type ru from '../ru/games.ts';

export default {
  ball: {
    how: 'Throw the ball, then hit it in the yellow ring.',
    keys: 'The left, down and right arrows hit the rings.',
  },
  apples: {
    how: 'Steer him to the apples, and mind the cones.',
    keys: 'The left and right arrows make him run.',
  },
  perfect: 'Spot on!',
  score: (count: number) => countEn(count, 'point'),
  best: (count: number) => `Best: ${count}`,
  record: 'A new best!',
  stars: (count: number) => `${count} of 3 stars`,
  nextStar: (count: number) => `The next star is at ${count}`,
  again: 'Again',
  home: 'Home',
  leave: 'End the game',
} satisfies typeof ru;
