// The motions that he is born with, and which of them goes with which change of stance.
import { ACTS } from './acts.ts';
import { GESTURES } from './gestures.ts';
import { beat, swing, type Motion } from './motion.ts';
import {
  arms, BEAMING, brows, ears, gaze, mouth, POSES, type Stance,
} from './poses.ts';

// What he does in answer to a phrase.

export const FACING = { waves: 0, headX: 0, headTilt: 0 };

export const ANSWERS = {
  spin: {
    still: POSES.joy,
    beats: [
      beat(800, FACING, BEAMING, arms(70), { spin: 360, jump: 20, sound: 'squeal' }),
      beat(800, { spin: 0, jump: 20 }),
    ],
  },
  shrug: {
    still: { ...arms(48), ...brows(9, 14) },
    beats: [beat(900, FACING, arms(48, 10), brows(9, 14), mouth(14, 0, -3), gaze(4, -4), {
      headY: 9, headTilt: -8,
    })],
  },
  nod: { beats: swing(2, 190, { ...FACING, headY: 8, nod: 8 }, { headY: -2, nod: -3 }) },
  hug: {
    still: { ...BEAMING, ...arms(-104), hearts: 1 },
    beats: [
      beat(500, FACING, arms(62), brows(4, 16), mouth(20, 0, 8)),
      beat(300, BEAMING, arms(-104), ears(-16), { hearts: 1, blush: 1, sound: 'coo' }),
      ...swing(2, 340, { tilt: -4, headTilt: -6 }, { tilt: 4, headTilt: 6 }),
    ],
  },
  laugh: {
    still: { ...BEAMING, ...mouth(32, 26, 6) },
    beats: [
      beat(100, FACING, BEAMING, mouth(32, 26, 6), arms(-70), { nod: -7, sound: 'giggle' }),
      ...swing(4, 130, { belly: 0.09, headY: -5, jaw: 28 }, { belly: 0, headY: 3, jaw: 16 }),
    ],
  },
  plead: {
    still: { ...POSES.sad, ...arms(-116, 8) },
    beats: [
      beat(200, POSES.sad, arms(-116, 8), { sound: 'whine' }),
      ...swing(3, 240, { reachL: 14, reachR: 14, headTilt: 5 }, {
        reachL: 4, reachR: 4, headTilt: -5,
      }),
    ],
  },
} satisfies Record<string, Motion>;

export type ReactionMotion = keyof typeof ANSWERS
  | 'joy' | 'heard' | 'speak' | 'greet' | 'perform' | 'hurt' | 'full' | 'asleep' | 'busy' | 'die';

const BUILT_IN = { ...ACTS, ...ANSWERS, ...GESTURES };
type MotionName = keyof typeof BUILT_IN;

export const MOTIONS: Record<string, Motion> = BUILT_IN;

/** What he does over and over while he holds a stance. */
export const LOOPS: Partial<Record<Stance, MotionName>> = { eating: 'eat', treated: 'savour' };

/** Joy comes as a talk or a meal ends, and waits for him to finish it. It cuts only these short. */
export const YIELDS_TO_JOY: string[] = [...Object.keys(GESTURES), 'eat', 'savour', 'perk', 'ticklish', 'full', 'busy'];

/** The motion that leads from one stance to another, if a plain blend will not do. */
export function transitionMotion(from: Stance, to: Stance): MotionName | undefined {
  if (to === 'angel') return 'die';
  if (to === 'asleep') return 'fall-asleep';
  if (to === 'eating') return 'eat';
  if (to === 'listening') return 'perk';
  if (from === 'angel') return 'joy';
  if (from === 'asleep' && to !== 'holiday') return 'wake';
  return from === 'eating' && to === 'idle' ? 'sated' : undefined;
}
