// Random pets, events and waits, for property tests.
import fc from 'fast-check';
import { HOUR, MINUTE, PACES } from '../pet.ts';
import {
  GAME, PIECE, pig, play, STROKE, type StoryStep,
} from './story.ts';

export const anyWait = fc.oneof(
  { weight: 6, arbitrary: fc.integer({ min: 0, max: 20_000 }) },
  { weight: 3, arbitrary: fc.integer({ min: 0, max: 3 * MINUTE }) },
  { weight: 1, arbitrary: fc.integer({ min: 0, max: 20 * HOUR }) },
);

export const anySteps = fc.array(fc.oneof(anyWait, fc.constantFrom<StoryStep>(
  ...['new-game', 'leave', 'return', 'return', 'input', 'feed', 'talk', 'talk', 'lamp', 'phrase', 'phrase', 'phrase-pending'] as const,
  ...['prompt', 'plug', 'unplug', 'charger-found', 'dark', 'light', 'holiday-on', 'holiday-off', 'holiday-off'] as const,
  ...[PIECE, STROKE, GAME, GAME, 'good-move', 'game-end', 'wait-start', 'wait-end'] as const,
)), { maxLength: 40, size: 'max' });

/** Half of the values are near `LEVELS.floor`, where the rules are most intricate. */
const anyLevel = fc.oneof(fc.integer({ min: 1, max: 100 }), fc.integer({ min: 1, max: 8 }));

/** A pig with any past. */
export const anyPet = fc.tuple(
  fc.record({ satiety: anyLevel, energy: anyLevel, mood: anyLevel }),
  fc.record({ pace: fc.constantFrom(...PACES), embedded: fc.boolean() }),
  anySteps,
).map(([stats, rest, steps]) => play(pig(stats, rest), ...steps));
