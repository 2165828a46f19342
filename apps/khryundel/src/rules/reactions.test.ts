import { expect, it } from 'vitest';
import {
  HOUR, MINUTE, SECOND, type Pet,
} from './pet.ts';
import { reactionBetween, type Reaction } from './reactions.ts';
import {
  GAME, PIECE, pig, play, STROKE, type StoryStep,
} from './testing/story.ts';

const half = pig({ satiety: 50, energy: 50, mood: 50 });
const fast = pig({}, { pace: 'fast' });

it.each<[Reaction | undefined, Pet, StoryStep[]]>([
  ['born', half, [SECOND, 'new-game']],
  ['met', half, ['leave', 'new-game', SECOND, 'return']],
  ['died', fast, [HOUR]],
  [undefined, fast, ['leave', HOUR]],
  ['died', fast, ['leave', HOUR, 'return']],
  [undefined, fast, ['leave', HOUR, 'return', 'leave', 'return']],
  [undefined, fast, [HOUR, 'leave', 'return']],
  [undefined, half, [PIECE]],
  [undefined, pig(), [STROKE, 4 * SECOND]],
  [undefined, half, [GAME, 'game-end']],
  ['tired', pig({ energy: 12 }), [GAME, 11 * SECOND]],
  ['grew', fast, [MINUTE]],
  [undefined, fast, [50 * SECOND, 'lamp', 15 * SECOND]],
  ['meal', half, ['plug']],
  ['sated', half, ['feed', 75 * SECOND]],
  [undefined, half, ['plug', 'unplug']],
  ['listening', half, ['talk']],
  ['cheered', pig({ mood: 92 }), ['talk', 'phrase', 15 * SECOND]],
  [undefined, pig(), ['talk', 'talk']],
  ['bedtime', half, ['lamp']],
  ['woke', half, ['lamp', 'lamp']],
  ['dozed', half, [2 * MINUTE]],
  ['packed', half, ['holiday-on']],
  ['nap', pig({ energy: 11 }), [20 * SECOND]],
  ['hungry', pig({ satiety: 11 }), [GAME, 7 * SECOND]],
  ['tired', pig({ energy: 16 }), [GAME, 31 * SECOND]],
  ['back', half, [{ type: 'bring-back', pig: pig({}, { bornAt: 1, age: HOUR }) }]],
  [undefined, half, ['leave']],
  [{
    span: 14 * HOUR, grew: false, tookHoliday: false, begs: false, wants: ['satiety'],
  }, half, ['leave', 14 * HOUR, 'return']],
])('finds %o in the last step (%#)', (moment, start, steps) => {
  expect(reactionBetween(play(start, ...steps.slice(0, -1)), play(start, ...steps)))
    .toEqual(moment);
});
