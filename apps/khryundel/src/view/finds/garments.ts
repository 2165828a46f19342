// How each piece of clothing sits on the rig.

import type { Garment } from '../../rules/finds.ts';
import type { Fitting } from '../pig/clothes.ts';
import {
  at, dot, fill, line, oval,
} from '../pig/shapes.ts';
import { FIND_ART } from './art.ts';
import {
  DEEP_RED, GOLD, RED, SHINE,
} from './palette.ts';

/** Hats sit to one side, which leaves his tuft and his folded ear in sight. */
export const hat = (shapes: string): Fitting => ({ hat: at(152, 44, 1.15, shapes, -20) });

const rim = (x: number) => dot(x, 160, 34, '#ffffff26') + line(`M${x - 34} 160a34 34 0 0 0 68 0a34 34 0 0 0-68 0`, DEEP_RED, 6);

export const GARMENTS: Record<Garment, Fitting> = {
  daisy: { hat: at(136, 84, 0.8, FIND_ART.daisy, 170) },
  'paper-hat': hat(FIND_ART['paper-hat']),
  crown: hat(FIND_ART.crown),
  glasses: { face: rim(143) + rim(257) + line('M176 150Q200 138 224 150M109 154l-22-6M291 154l22-6', DEEP_RED, 6) },
  bow: { tail: at(332, 352, 0.55, FIND_ART.bow, -24) },
  medal: { neck: at(200, 300, 0.62, FIND_ART.medal) },
  boots: {
    foot: fill('M134 354H192V382H128C120 380 122 368 134 366Z', GOLD) + line('M128 383H190', DEEP_RED, 6)
      + line('M135 356H191', RED, 7) + line('M144 366v6', SHINE, 4),
    sole: oval(111, 357, 27, 28, GOLD) + oval(109, 357, 19, 22, DEEP_RED) + line('M100 347h18M98 357h22M100 367h18', RED, 4),
  },
  cape: {
    back: fill('M132 236H268Q318 280 338 356Q304 374 272 360Q200 378 128 360Q96 374 62 356Q82 280 132 236Z', RED)
      + fill('M150 250H250Q276 300 272 360Q200 378 128 360Q124 300 150 250Z', DEEP_RED),
  },
};
