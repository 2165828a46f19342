// What he does when something happens to him.

import { mealOf } from './meals.ts';
import {
  beat, swing, type Beat, type Motion,
} from './motion.ts';
import {
  BEAMING, POSES, arms, brows, ears, gaze, mouth,
} from './poses.ts';

export const YAWN = {
  ...mouth(17, 32, -8), ...brows(6, 12), shut: 1, headY: -6, nod: -8, sniff: 1, squash: -0.04,
};
const SEATED = { ...POSES.idle, ...arms(-50), sit: 1 };

export const JIG = [
  beat(120, BEAMING, { squash: 0.06, sound: 'hum' }),
  ...swing(2, 290, {
    tilt: -6, legR: 22, legL: 0, armL: 10, armR: 75, squash: 0, jump: 7,
  }, {
    tilt: 6, legL: 22, legR: 0, armL: 75, armR: 10, jump: 7,
  }),
];

export const bite = (bites: number): Beat[] => [
  beat(260, mouth(21, 26, -2), arms(-122, 14), gaze(0, 5), {
    shut: 0, beam: 0, puff: 0, gulp: 0, mealY: -30, headY: -4, headTilt: 0,
  }),
  beat(150, BEAMING, mouth(17, 0, 6), {
    bites, headY: 12, crumbs: 1, squash: 0.03, sound: 'crunch',
  }),
  beat(120, arms(-92), {
    mealY: 0, headY: 0, puff: 1, crumbs: 0, squash: 0, sound: 'munch',
  }),
  ...swing(2, 170, { chew: 4, jaw: 5, headTilt: 2 }, { chew: -4, jaw: 0, headTilt: -3 }),
];

export const SWALLOW = [
  beat(200, {
    meal: 0, chew: 0, nod: -7, headY: -6, puff: 0, sound: 'gulp',
  }),
  beat(420, {
    nod: 3, headY: 3, gulp: 1, belly: 0.09, hearts: 1, rise: 30,
  }),
];

export const ACTS = {
  'fall-asleep': {
    beats: [
      beat(220, SEATED, mouth(10, 4, 0), { lids: 1, squash: 0.04 }),
      beat(850, YAWN, ears(-20), {
        armL: -20, armR: -150, reachR: 26, sound: 'yawn',
      }),
      beat(300, SEATED, mouth(14, 0, 4), {
        shut: 1, nightcap: 1, headY: 8, headTilt: 7,
      }),
      beat(260, POSES.asleep, { bed: 0.25, squash: 0.05 }),
      beat(700, POSES.asleep),
    ],
  },
  wake: {
    still: POSES.asleep,
    stillBeats: 1,
    beats: [
      beat(700, POSES.asleep),
      beat(260, {
        shut: 0, lids: 1, earL: 0, headY: -8, sound: 'sniff',
      }),
      beat(380, SEATED, arms(-70), mouth(10, 0, 2), { lids: 1, squash: 0.07 }),
      beat(750, POSES.idle, YAWN, arms(104, 6), ears(14), { squash: -0.1, tail: -30, sound: 'stretch' }),
      beat(110, POSES.idle, BEAMING, { squash: 0.05 }),
      ...swing(2, 100, { headTilt: 10, turn: 8 }, { headTilt: -10, turn: -8 }),
    ],
  },
  eat: {
    holds: mealOf('apple'),
    beats: [
      beat(200, mouth(22, 14, 5), gaze(-5, 3), {
        meal: 0, bites: 0, mealX: -190, mealY: 30, shut: 0, beam: 0, puff: 0, armL: 30, turn: -9,
      }),
      beat(170, {
        meal: 1, mealX: -70, mealY: -90, ...gaze(-3, -3),
      }),
      beat(230, arms(-92), gaze(0, 4), { mealX: 0, mealY: 0, turn: 0 }),
      ...bite(1),
      ...bite(2),
      ...bite(3),
      ...SWALLOW,
    ],
  },
  sated: {
    beats: [
      beat(250, BEAMING, arms(-70), mouth(20, 0, 8), { belly: 0.12, blush: 1, sound: 'purr' }),
      ...swing(2, 190, { armL: -45, belly: 0.13 }, { armL: -76, belly: 0.08 }),
    ],
  },
  die: {
    beats: [
      beat(900, SEATED, mouth(14, 0, 4), brows(-4, 10), ears(-24), { shut: 1, headY: 8, sound: 'sigh' }),
      beat(600, { halo: 1, headY: 2, sound: 'chime' }),
      beat(500, POSES.angel, { float: 0, flap: -14 }),
      ...swing(2, 420, { float: 30, flap: 14 }, { flap: -8 }),
    ],
  },
  joy: {
    still: POSES.joy,
    beats: [
      beat(170, POSES.idle, BEAMING, arms(-24), ears(-14), { squash: 0.16 }),
      beat(430, POSES.joy, {
        jump: 54, squash: -0.07, tilt: -5, rise: 40, sound: 'squeal',
      }),
      beat(170, arms(20), {
        legL: 0, legR: 0, squash: 0.08, tilt: 0,
      }),
      beat(350, POSES.joy, {
        jump: 34, squash: -0.04, tilt: 5, rise: 60, sound: 'oink',
      }),
      beat(320, arms(30), {
        legL: 0, legR: 0, squash: 0, tilt: 0,
      }),
    ],
  },
  perk: {
    beats: [beat(220, ears(24), brows(10), { squash: -0.05 })],
  },
  heard: {
    still: { ...BEAMING, ...mouth(24, 12, 7), hearts: 1 },
    beats: [
      beat(120, BEAMING, mouth(24, 12, 7), {
        blush: 1, hearts: 1, rise: 40, sound: 'purr',
      }),
      ...swing(2, 200, { headY: 7, nod: 7, tail: -24 }, { headY: -2, nod: -2, tail: 14 }),
      beat(400),
    ],
  },
  speak: {
    still: mouth(20, 18, 3),
    beats: [20, 12, 24, 16, 10, 22].flatMap((jaw) => [
      beat(130, mouth(30 - jaw / 2, jaw, 3), { headY: -jaw / 6 }),
      beat(110, { jaw: 2, headY: 1 }),
    ]),
  },
  greet: {
    still: { ...BEAMING, armL: 105 },
    beats: [
      beat(200, BEAMING, mouth(28, 21, 6), { armL: 90, headTilt: 7, sound: 'oinkOink' }),
      ...swing(3, 170, { armL: 112, tail: -20 }, { armL: 66, tail: 15 }),
    ],
  },
  perform: {
    still: { ...POSES.joy, tilt: -6, legL: 0 },
    beats: [
      beat(10, POSES.idle),
      ...JIG,
      beat(120, arms(-30), { legL: 0, squash: 0.08, sound: 'hum' }),
      ...swing(2, 290, {
        x: -26, tilt: -4, headTilt: 10, ...arms(95), squash: 0, jump: 12,
      }, {
        x: 26, tilt: 4, headTilt: -10, ...arms(20), jump: 12,
      }),
      beat(300, arms(70), { x: 0, tilt: 0, headTilt: 0 }),
      beat(550, {
        armR: -90, headY: 22, nod: 10, squash: 0.07, sparkles: 1, sound: 'oink',
      }),
    ],
  },
  hurt: {
    still: POSES.sad,
    beats: [
      beat(1300, POSES.sad, { sit: 0, sound: 'whine' }),
      beat(700, mouth(16, 0, 6), { tears: 0, headY: 2, hearts: 1 }),
    ],
  },
  savour: {
    beats: swing(1, 320, { chew: 3, headTilt: 2, tail: -18 }, { chew: -3, headTilt: -3, tail: 10 }),
  },
  full: {
    still: {
      ...arms(-70), ...mouth(12, 0, -2), shut: 1, puff: 1, belly: 0.14,
    },
    beats: [
      beat(140, arms(-70), mouth(12, 0, -2), {
        shut: 1, puff: 1, belly: 0.14, sound: 'nope',
      }),
      ...swing(2, 170, { turn: -15, headTilt: -4 }, { turn: 15, headTilt: 4 }),
      beat(250, { turn: 0, headTilt: 0 }),
    ],
  },
  asleep: {
    still: {
      ...mouth(14, 0, -4), earL: 4, shut: 0, lids: 1,
    },
    beats: [
      beat(130, mouth(14, 0, -4), brows(-12, -10), { earL: 10, sniff: 1, sound: 'grumble' }),
      ...swing(2, 170, { headTilt: -15, earL: -34, tail: 24 }, { headTilt: -4, earL: -6, tail: 0 }),
      beat(300, { headY: 5, sniff: 0 }),
    ],
  },
  busy: {
    still: { shut: 0, beam: 0, ...brows(8) },
    beats: [
      beat(200, brows(8), ears(18), mouth(9, 0, 0), { shut: 0, beam: 0, sound: 'nope' }),
      ...swing(2, 150, { turn: 10, mealX: -12 }, { turn: -10, mealX: -18 }),
    ],
  },
  ticklish: {
    beats: [beat(130, ears(-14), { squash: 0.07 })],
  },
} satisfies Record<string, Motion>;
