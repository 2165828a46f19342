import { countEn } from '@igroteka/ui-kit/language';
import type ru from '../ru/outcome.ts';

export default {
  notFound: {
    fair: {
      cause: 'No board without guessing was found: the mines are too dense.',
      offer: 'Play a random board',
    },
    tricky: {
      cause: 'No tricky board was found: this size has too few mines, or too many.',
      offer: 'Play without knots',
    },
  },
  opened: (count) => `${countEn(count, 'cell')} opened`,
  marked: (look, left) => `${look}, mines left: ${left}`,
  cleared: (time) => `Board cleared in ${time}`,
  blown: 'That was a mine. The game is lost',
  place: (place) => (place === 1 ? 'A new record!' : `Number ${place} in your records`),
  untied: (count) => `Knots untied: ${count}`,
  sameBoard: 'The same board again',
  takeBack: 'Take back',
} satisfies typeof ru;
