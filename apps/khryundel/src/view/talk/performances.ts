// What he performs when a phrase asks for it.
import { MELODY } from '../finds/tricks.ts';
import { beat, swing, type Motion } from '../pig/motion.ts';
import {
  arms, BEAMING, brows, ears, mouth,
} from '../pig/poses.ts';
import { FACING } from '../pig/repertoire.ts';

const songLine = (armL: number, armR: number) => [
  beat(160, FACING, BEAMING, {
    armL, armR, toy: 1, stream: 100, sound: 'hum',
  }),
  ...swing(4, 290, {
    ...mouth(12, 26, -5), tilt: -4, headTilt: -7, toyTurn: -3,
  }, {
    ...mouth(24, 12, 4), tilt: 4, headTilt: 7, toyTurn: 3,
  }),
];

export const VERSE: Motion = {
  holds: { toy: MELODY },
  still: {
    ...FACING, ...BEAMING, ...mouth(14, 24, -4), ...arms(50), toy: 1, stream: 100,
  },
  beats: [...songLine(-80, 60), ...songLine(70, 70)],
};

/** He takes a breath, oinks three times with his whole body, and squeals. */
export const OINKING: Motion = {
  still: {
    ...FACING, ...BEAMING, ...mouth(16, 24, -3), sniff: 1,
  },
  beats: [
    beat(380, FACING, arms(40), brows(12), mouth(6, 9, -3), { puff: 1, squash: -0.08 }),
    ...swing(3, 170, {
      ...BEAMING, ...mouth(16, 24, -3), ...ears(24), puff: 0, sniff: 1, squash: 0.09, headY: 10, sound: 'oink',
    }, {
      ...ears(-10), jaw: 4, sniff: 0, squash: -0.04, headY: -5,
    }),
    beat(600, mouth(30, 22, 7), arms(80), { squash: 0, jump: 24, sound: 'squeal' }),
  ],
};
