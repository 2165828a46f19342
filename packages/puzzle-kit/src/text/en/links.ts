import { MAX_EVENTS } from '@igroteka/game-core/bytes';
import type ru from '../ru/links.ts';

export default {
  'cut-off': 'The replay link is cut off or garbled. Copy it whole.',
  'too-big': 'The replay is over 8 MB.',
  'too-long': `The replay has too many moves: the limit is ${MAX_EVENTS.toLocaleString('en')}.`,
  newer: 'The replay is from a newer version of the game.',
  illegal: 'The replay holds impossible moves, or is from another game.',
  'old-browser': 'This browser cannot unpack replays. Please update it.',
} satisfies typeof ru;
