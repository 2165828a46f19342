// What he does with each toy.

import type { Toy } from '../../rules/finds.ts';
import { beat, swing, type Motion } from '../pig/motion.ts';
import {
  arms, BEAMING, brows, ears, gaze, mouth, POSES,
} from '../pig/poses.ts';
import {
  at, dot, line, part,
} from '../pig/shapes.ts';
import {
  BALLOON, bubble, BUBBLE_WAND, DARK_WOOD, FIND_ART, TEAL, VIOLET,
} from './art.ts';

const note = (x: number, y: number, colour: string) => at(x, y, 1, dot(0, 0, 9, colour) + line('M7 0V-28q4 9 13 10', colour, 4.5), 8);
const stream = (x: number, y: number, shapes: string) => at(x, y, 1, part('stream', shapes));
const NOTES = note(84, -50, TEAL) + note(112, -116, VIOLET) + note(92, -180, TEAL);
export const MELODY = stream(262, 296, NOTES);
const BUBBLES = bubble(70, -14, 16) + bubble(118, -66, 30) + bubble(104, -142, 20)
  + bubble(140, 6, 12) + bubble(142, -190, 13);

const TAKE_OUT = { ...POSES.idle, toy: 1 };
const BLOWING = { ...mouth(6, 9, -3), puff: 1 };
const PUT_AWAY = beat(350, BEAMING, mouth(26, 18, 6), { toy: 0, puff: 0 });

export const TRICKS: Record<Toy, Motion> = {
  pipe: {
    holds: { toy: at(226, 270, 1, FIND_ART.pipe) + MELODY },
    still: {
      ...BEAMING, ...BLOWING, ...arms(-112), toy: 1, stream: 100,
    },
    beats: [
      beat(350, TAKE_OUT, { armL: -122, armR: -84, reachL: 8 }),
      beat(10, BEAMING, BLOWING, { stream: 100, sound: 'tune' }),
      ...swing(3, 300, { tilt: -4, reachR: 8, legR: 14 }, { tilt: 4, reachR: 0, legR: 0 }),
      PUT_AWAY,
    ],
  },
  bubbles: {
    holds: { toy: at(236, 244, 1, BUBBLE_WAND, -24) + stream(244, 238, BUBBLES) },
    still: {
      ...BLOWING, toy: 1, armR: -70, stream: 100,
    },
    beats: [
      beat(400, TAKE_OUT, gaze(3, 4), { armR: -70, turn: 6, squash: -0.05 }),
      beat(1000, BLOWING, { stream: 100, squash: 0.03, sound: 'blow' }),
      beat(800, gaze(5, -4), mouth(20, 18, 4), brows(9), { puff: 0, turn: 12, squash: 0 }),
      { ...PUT_AWAY, sound: 'pop' },
    ],
  },
  drum: {
    holds: { toy: at(200, 322, 1.25, FIND_ART.drum) },
    still: { ...BEAMING, ...arms(-96, 10), toy: 1 },
    beats: [
      beat(350, TAKE_OUT, arms(-90, 14), gaze(0, 5)),
      ...swing(4, 210, {
        ...BEAMING, armL: -66, armR: -128, legL: 18, legR: 0, toyTurn: -3, headTilt: -5, sound: 'drum',
      }, {
        armL: -128, armR: -66, legL: 0, legR: 18, toyTurn: 3, headTilt: 5, sound: 'drum',
      }),
      PUT_AWAY,
    ],
  },
  balloon: {
    holds: { toy: line('M334 232Q350 180 352 110', DARK_WOOD, 2.5) + at(354, 70, 1.4, BALLOON, 4) },
    still: { ...BEAMING, toy: 1, armR: 92 },
    beats: [
      beat(450, TAKE_OUT, gaze(5, -5), { armR: 92, turn: 8, sound: 'stretch' }),
      beat(500, mouth(9, 14, -4), brows(12), gaze(0, 5), { float: 46, tilt: -6, turn: 0 }),
      ...swing(3, 220, {
        ...BEAMING, ...mouth(28, 21, 6), legL: 26, legR: -6,
      }, { legL: -6, legR: 26 }),
      beat(700, {
        float: 0, tilt: 0, legR: 0, legL: 0, sound: 'oinkOink',
      }),
      PUT_AWAY,
    ],
  },
  top: {
    holds: { toy: at(200, 322, 0.95, FIND_ART.top) },
    still: { ...BEAMING, ...arms(70), toy: 1 },
    beats: [
      beat(300, TAKE_OUT, arms(-80), gaze(0, 5)),
      ...swing(2, 130, { toyTurn: 6, sound: 'whoosh' }, { toyTurn: -6 }),
      beat(900, BEAMING, arms(70), ears(20), {
        toy: 0, spin: 720, legR: 30, sound: 'squeal',
      }),
      beat(900, { spin: 0, legR: 0, legL: 30 }),
      ...swing(2, 260, {
        ...arms(10), shut: 0, beam: 0, legL: 0, squint: 5, sparkles: 1, tilt: -6, headTilt: 9,
      }, { tilt: 6, headTilt: -9 }),
    ],
  },
  pinwheel: {
    holds: { toy: at(326, 232, 1.35, FIND_ART.pinwheel, 10) },
    still: { ...BLOWING, toy: 1, armR: 6 },
    beats: [
      beat(450, TAKE_OUT, gaze(5, 2), { armR: 6, turn: 12, squash: -0.06 }),
      beat(1000, BLOWING, {
        whirl: 900, squash: 0.03, headTilt: 5, sound: 'blow',
      }),
      beat(700, BEAMING, mouth(28, 21, 6), {
        whirl: 1440, puff: 0, squash: 0, sound: 'giggle',
      }),
      PUT_AWAY,
    ],
  },
};

/** He roots about in the ground, and comes up proud. */
export const DIG: Motion = {
  still: POSES.joy,
  beats: [
    beat(200, gaze(0, 5), arms(-60), mouth(10, 0, 2), {
      headY: 20, nod: 10, squash: 0.08, sound: 'dig',
    }),
    ...swing(3, 110, { armL: -100, armR: -30, sniff: 1 }, { armL: -30, armR: -100, sniff: 0 }),
    beat(900, POSES.joy, { hearts: 0, jump: 26, sound: 'fanfare' }),
  ],
};
