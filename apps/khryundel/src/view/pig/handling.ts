// What he does under the player's hand: being fed, and being stroked. The lean towards the hand
// is laid under these, so none of them sets `x`, `tilt` or `headX`.

import type { Food, Spot } from '../../rules/pet.ts';
import { bite, SWALLOW } from './acts.ts';
import { mealOf } from './meals.ts';
import { beat, swing, type Motion } from './motion.ts';
import {
  BEAMING, arms, brows, ears, gaze, mouth,
} from './poses.ts';

const SNIFFING = [
  beat(10, mouth(9, 0, 1), gaze(0, 5), brows(8), {
    shut: 0, beam: 0, puff: 0, squint: 4, sound: 'sniff',
  }),
  ...swing(3, 85, { sniff: 1, headY: 6 }, { sniff: 0, headY: 3 }),
];

const RELISH = [
  beat(200, BEAMING, mouth(30, 22, 7), arms(80), ears(20), { sparkles: 1, jump: 26, sound: 'squeal' }),
  ...swing(3, 160, { headTilt: -9, tail: -30, legL: 20 }, { headTilt: 9, tail: 18, legL: 0 }),
];

export const EAGER = {
  ...mouth(19, 24, 0), ...brows(10), ...ears(16), ...arms(-84), lids: 0, drool: 1,
};

export const SMELL: Motion = { beats: SNIFFING, still: { sniff: 1 } };

/** He takes the piece from the hand at his snout. His favourite ends in a little dance. */
export const munch = (food: Food, isFavourite: boolean): Motion => ({
  holds: mealOf(food),
  still: {
    ...BEAMING, ...arms(-92), meal: 1, bites: 1, puff: 1, hearts: Number(isFavourite),
  },
  beats: [
    beat(10, arms(-118, 12), { meal: 1, bites: 0, mealY: -26 }),
    ...SNIFFING,
    beat(isFavourite ? 420 : 10, { squint: 0 }, isFavourite ? {
      ...brows(14), ...ears(26), ...mouth(22, 20, 5), hearts: 1, sound: 'oinkOink',
    } : {}),
    ...[1, 2, 3].flatMap(bite),
    ...SWALLOW,
    ...isFavourite ? RELISH : [],
  ],
});

const BLISS = { ...BEAMING, blush: 1, tears: 0 };

export const STROKES: Record<Spot, Motion> = {
  ears: {
    still: { ...BLISS, ...ears(-26), headY: 8 },
    beats: [
      beat(160, BLISS, mouth(20, 0, 9), arms(-84), brows(4, 12), {
        headY: 10, squash: 0.04, hearts: 1, rise: 30, sound: 'coo',
      }),
      ...swing(3, 190, { earL: -36, earR: 8, tuft: 14 }, { earL: 8, earR: -36, tuft: -14 }),
    ],
  },
  back: {
    still: { ...BLISS, beam: 0, ...mouth(9, 12, -4) },
    beats: [
      beat(260, BLISS, mouth(9, 13, -4), arms(34), ears(-20), brows(10, 14), {
        beam: 0, squash: -0.08, nod: -9, headY: -4, sparkles: 1, sound: 'rumblePurr',
      }),
      ...swing(5, 110, { tail: -38, legR: 24 }, { tail: 20, legR: 4 }),
    ],
  },
  belly: {
    still: { ...BLISS, ...mouth(32, 26, 6), sit: 1 },
    beats: [
      beat(140, BLISS, mouth(32, 26, 6), brows(9), ears(14), { sit: 1, nod: -6, sound: 'giggle' }),
      ...swing(4, 140, {
        belly: 0.1, legL: 28, legR: -8, armL: 70, armR: 20, jaw: 28, headY: -4,
      }, {
        belly: 0, legL: -8, legR: 28, armL: 20, armR: 70, jaw: 14, headY: 3,
      }),
    ],
  },
};

/** The part of him at a point, in the drawing's units from his hooves. His flanks are his back. */
export function spotAt(x: number, y: number): Spot {
  if (y < -135) return 'ears';
  return Math.abs(x) < 52 ? 'belly' : 'back';
}
