// His poses, as values of the channels, and which one he holds in each condition.
import { ZERO, type Pose } from './channels.ts';

export const arms = (angle: number, reach = 0) => ({
  armL: angle, armR: angle, reachL: reach, reachR: reach,
});
export const ears = (angle: number) => ({ earL: angle, earR: angle });
export const brows = (height: number, worry = 0) => ({ browL: height, browR: height, worry });
export const gaze = (gazeX: number, gazeY: number) => ({ gazeX, gazeY });
/** Half its width, how far it is open, and how far its middle hangs below its corners. */
export const mouth = (mouthWidth: number, jaw: number, smile: number) => ({
  mouthWidth, jaw, smile,
});

export const BEAMING = { shut: 1, beam: 1 };

const pose = (...changes: Partial<Pose>[]): Pose => changes
  .reduce<Pose>((whole, change) => ({ ...whole, ...change }), ZERO);

export const POSES = {
  idle: pose(mouth(24, 17, 5)),
  hungry: pose(mouth(15, 10, -11), brows(2, 16), gaze(3, -4), ears(-14), {
    headX: -4, headY: 2, headTilt: -6, armL: -72, armR: -62, belly: -0.06, dream: 1, drool: 1,
  }, { rumble: 1 }),
  tired: pose(mouth(10, 5, -2), brows(-8, 14), gaze(0, 3), arms(-50), ears(12), {
    sit: 1, droop: 1, lids: 1, headY: 8, headTilt: 6, tail: 14,
  }),
  sad: pose(mouth(17, 0, -9), brows(-4, 24), gaze(0, -1), arms(-68), ears(-4), {
    sit: 1, droop: 1, tears: 1, headY: 10, headTilt: -4, tail: 22,
  }),
  eating: pose(BEAMING, mouth(17, 0, 6), arms(-92), ears(6), {
    sit: 1, meal: 1, bites: 1, puff: 1, blush: 1, headTilt: -3,
  }),
  treated: pose(mouth(19, 0, 8), arms(-72), ears(8), { sit: 1, puff: 0.6, blush: 1 }),
  playing: pose(mouth(27, 19, 6), brows(4), arms(14), ears(8), { blush: 0.6 }),
  listening: pose(mouth(7, 12, -5), gaze(-4, -2), {
    headX: 8, headTilt: 9, earL: 10, earR: -6, armL: 96, browL: 9, waves: 1,
  }),
  joy: pose(BEAMING, mouth(32, 24, 7), brows(6), arms(80), ears(10), {
    legL: 26, legR: 30, blush: 1, hearts: 1, sparkles: 1,
  }),
  asleep: pose(mouth(7, 10, -4), brows(-10, 6), arms(-100), {
    sit: 1, lie: 1, bed: 1, nightcap: 1, shut: 1, earL: -26, headTilt: -9,
  }),
  angel: pose(mouth(19, 0, 7), brows(-4, 8), arms(-80), ears(-16), {
    sit: 1, shut: 1, wings: 1, halo: 1, cloud: 1, sparkles: 1, float: 30, headTilt: 4,
  }),
  holiday: pose(mouth(24, 8, 8), ears(-18), {
    sit: 1, holiday: 1, headTilt: -5, armL: -10, armR: -70, legL: 10,
  }),
};

/** Joy is a moment, not a state that he stays in. */
export type Stance = Exclude<keyof typeof POSES, 'joy'>;

export interface Condition {
  activity: 'idle' | 'eating' | 'listening' | 'playing' | 'sleeping' | 'dead';
  satiety: number;
  energy: number;
  mood: number;
  holiday: boolean;
  /** His meal is only what the player hands him. */
  byHand?: boolean;
}

const NEED_SHOWS_BELOW = 30;
/** Below this level a need shows on his face, more strongly as the stat falls. */
const NEED_HINTS_BELOW = 55;
const HINT_STEPS = 3;

export function stanceFor(condition: Condition): Stance {
  const { satiety, energy, mood } = condition;
  if (condition.activity === 'dead') return 'angel';
  if (condition.holiday) return 'holiday';
  if (condition.activity === 'sleeping') return 'asleep';
  if (condition.activity === 'eating' && condition.byHand) return 'treated';
  if (condition.activity !== 'idle') return condition.activity;
  const lowest = Math.min(satiety, energy, mood);
  if (lowest >= NEED_SHOWS_BELOW) return 'idle';
  if (lowest === satiety) return 'hungry';
  return lowest === energy ? 'tired' : 'sad';
}

/** In steps, so that a falling stat does not keep the springs awake. */
function want(stat: number): number {
  const share = (NEED_HINTS_BELOW - stat) / (NEED_HINTS_BELOW - NEED_SHOWS_BELOW);
  return Math.ceil(Math.max(0, Math.min(1, share)) * HINT_STEPS) / HINT_STEPS;
}

/** The pose that he holds: his stance, with traces of the needs that it does not show. */
export function poseFor(condition: Condition): Pose {
  const stance = stanceFor(condition);
  const held = POSES[stance];
  const [hunger, fatigue, gloom] = [condition.satiety, condition.energy, condition.mood].map(want);
  const heavyLids = { lids: Math.max(held.lids, fatigue * 0.65) };
  if (stance === 'idle') {
    const unease = Math.max(hunger, fatigue, gloom);
    return pose(held, heavyLids, ears(-14 * unease), brows(0, 12 * Math.max(hunger, gloom)), {
      ...mouth(24 - 7 * unease, 17 * (1 - unease), 5 + 2 * unease - 6 * gloom),
      armL: hunger > 0.5 ? -72 : 0,
    });
  }
  if (stance !== 'hungry' && stance !== 'tired' && stance !== 'sad') return held;
  return pose(held, heavyLids, {
    rumble: Number(condition.satiety < NEED_SHOWS_BELOW),
    tears: Number(condition.mood < NEED_SHOWS_BELOW),
  });
}
