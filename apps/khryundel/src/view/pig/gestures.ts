// What he does by himself while nothing happens.

import { JIG, YAWN } from './acts.ts';
import { beat, swing, type Motion } from './motion.ts';
import {
  BEAMING, brows, ears, gaze, mouth, type Stance,
} from './poses.ts';

const SNEEZE = [
  beat(420, mouth(13, 20, -6), brows(8, 14), {
    lids: 1, headY: -8, nod: -9, sniff: 1, squash: -0.06, sound: 'sneeze',
  }),
  beat(240, mouth(12, 0, -2), ears(-30), {
    shut: 1, headY: 14, nod: 10, sniff: 0, squash: 0.1, squint: 0, flyX: 190, flyY: -170,
  }),
  beat(380, mouth(8, 10, -4), brows(9), ears(8), gaze(4, -4), {
    shut: 0, lids: 0, headY: 0, nod: 0, squash: 0, butterfly: 0,
  }),
];

export const GESTURES = {
  oink: {
    beats: [
      beat(130, { squash: 0.05, headY: 4 }),
      ...swing(1, 200, {
        ...mouth(14, 18, -2), sniff: 1, squash: -0.04, headY: -5, sound: 'oink',
      }, {
        jaw: 4, sniff: 0, squash: 0, headY: 0,
      }),
    ],
  },
  sniff: {
    beats: [
      beat(260, mouth(10, 0, 1), gaze(-5, 2), { turn: -12, headX: -8, headTilt: -5 }),
      beat(10, { sound: 'sniff' }),
      ...swing(3, 85, { sniff: 1 }, { sniff: 0 }),
      beat(250, { sound: 'grunt', jaw: 8 }),
    ],
  },
  wag: {
    beats: [
      beat(160, gaze(5, 4), { turn: 12, headTilt: 6, sound: 'oinkOink' }),
      ...swing(3, 130, { tail: -30, tilt: -1.5 }, { tail: 18, tilt: 1.5 }),
    ],
  },
  flick: { beats: swing(2, 110, { earL: -24, gazeX: -4, gazeY: -4 }, { earL: 8 }) },
  look: {
    beats: [
      beat(750, gaze(-5, -2), mouth(16, 0, 6), { turn: -13, headTilt: -3 }),
      beat(750, gaze(5, -2), { turn: 13, headTilt: 3, sound: 'grunt' }),
    ],
  },
  dance: { beats: JIG },
  scratch: {
    beats: [
      beat(220, BEAMING, mouth(18, 0, 7), {
        armR: 128, reachR: 22, headTilt: 11, sound: 'purr',
      }),
      ...swing(3, 110, { armR: 146, earR: -14 }, { armR: 122, earR: 4 }),
    ],
  },
  butterfly: {
    beats: [
      beat(600, { flyX: -260, flyY: -110 }),
      beat(650, gaze(-5, -5), mouth(8, 10, -4), {
        butterfly: 1, flyX: -40, flyY: -120, turn: -8,
      }),
      beat(1300, gaze(0, 2), brows(8), {
        flyX: 0, flyY: 0, turn: 0, squint: 5,
      }),
      ...SNEEZE,
    ],
  },
  growl: {
    beats: [
      beat(200, gaze(0, 5), { nod: 8, headY: 6, sound: 'rumble' }),
      ...swing(4, 90, { belly: 0.03, rumble: 1.25 }, { belly: -0.09, rumble: 0.8 }),
    ],
  },
  beg: {
    beats: [
      beat(650, gaze(-5, 4), { turn: -12, armL: 35, sound: 'whine' }),
      beat(700, gaze(0, -1), brows(4, 24), { turn: 0, headTilt: 6 }),
    ],
  },
  yawn: { beats: [beat(950, YAWN, { armR: -150, reachR: 26, sound: 'yawn' }), beat(250, { jaw: 0 })] },
  doze: {
    beats: [
      beat(500, { shut: 1, headY: 13, headTilt: 9 }),
      beat(700, { headY: 20, headTilt: 14, nod: 7 }),
      beat(450, ears(34), brows(8), {
        shut: 0, lids: 0, headY: -4, headTilt: 0, nod: 0, sound: 'grunt',
      }),
    ],
  },
  weep: {
    beats: [
      beat(100, { sound: 'whine' }),
      ...swing(2, 150, { sniff: 1, headY: 5 }, { sniff: 0, headY: 11, teardrop: 1 }),
      beat(300, { tears: 0 }),
      beat(400, { teardrop: 0 }),
    ],
  },
  sigh: {
    beats: [
      beat(450, { squash: -0.04, headY: 2, sniff: 1 }),
      beat(800, gaze(0, 5), {
        squash: 0.05, headY: 15, sniff: 0, lids: 0.7, sound: 'sigh',
      }),
    ],
  },
  snore: {
    beats: [
      beat(1050, mouth(11, 17, -6), { sniff: 1, squash: -0.03, sound: 'snore' }),
      beat(900, mouth(5, 6, -3), { sniff: 0, squash: 0.01 }),
    ],
  },
  dream: {
    beats: swing(2, 220, { ...mouth(17, 0, 7), earL: -8, tail: -20 }, { earL: -28, tail: 10 }),
  },
  flap: { beats: swing(2, 380, { flap: 12 }, { flap: -6 }) },
  tap: { beats: swing(3, 220, { legL: -12, headTilt: -1 }, { legL: 14, headTilt: -7 }) },
  attend: { beats: swing(2, 260, { waves: 0.7, earL: 20 }, { waves: 1, earL: 8 }) },
} satisfies Record<string, Motion>;

type Gesture = keyof typeof GESTURES;

/** He is silent while he listens, or the microphone would hear him. */
export const HABITS: Record<Stance, Gesture[]> = {
  idle: ['oink', 'sniff', 'wag', 'flick', 'look', 'dance', 'scratch', 'butterfly'],
  hungry: ['growl', 'beg', 'sniff'],
  tired: ['yawn', 'doze', 'sigh'],
  sad: ['weep', 'sigh'],
  eating: [],
  treated: [],
  playing: [],
  listening: ['attend'],
  asleep: ['snore', 'dream'],
  angel: ['flap'],
  holiday: ['tap', 'flick'],
};
