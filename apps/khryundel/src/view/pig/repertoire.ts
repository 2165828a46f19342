// The motions that he is born with, and which of them goes with which change of stance.

import { ACTS } from './acts.ts';
import { ANSWERS } from './answers.ts';
import { GESTURES } from './gestures.ts';
import type { Motion } from './motion.ts';
import type { Stance } from './poses.ts';

export type Reaction = keyof typeof ANSWERS
  | 'joy' | 'heard' | 'speak' | 'greet' | 'perform' | 'hurt' | 'full' | 'asleep' | 'busy' | 'die';

const INBORN = { ...ACTS, ...ANSWERS, ...GESTURES };
type MotionName = keyof typeof INBORN;

export const MOTIONS: Record<string, Motion> = INBORN;

/** What he does over and over while he holds a stance. */
export const LOOPS: Partial<Record<Stance, MotionName>> = { eating: 'eat', treated: 'savour' };

/** Joy comes as a talk or a meal ends, and waits for him to finish it. It cuts only these short. */
export const YIELDS_TO_JOY: string[] = [...Object.keys(GESTURES), 'eat', 'savour', 'perk', 'ticklish', 'full', 'busy'];

/** The motion that leads from one stance to another, if a plain blend will not do. */
export function passage(from: Stance, to: Stance): MotionName | undefined {
  if (to === 'angel') return 'die';
  if (to === 'asleep') return 'fall-asleep';
  if (to === 'eating') return 'eat';
  if (to === 'listening') return 'perk';
  if (from === 'angel') return 'joy';
  if (from === 'asleep' && to !== 'holiday') return 'wake';
  return from === 'eating' && to === 'idle' ? 'sated' : undefined;
}
