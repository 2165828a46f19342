import { countEn } from '@igroteka/ui-kit/language';
import type ru from '../ru/outcome.ts';

export default {
  noFairBoard: 'No board without guessing was found: the mines are too dense.',
  takeClassic: 'Play a random board',
  opened: (count) => `${countEn(count, 'cell')} opened`,
  marked: (look, left) => `${look}, mines left: ${left}`,
  cleared: (time) => `Board cleared in ${time}`,
  blown: 'That was a mine. The game is lost',
  place: (place) => (place === 1 ? 'A new record!' : `Number ${place} in your records`),
  takeBack: 'Take back',
} satisfies typeof ru;
