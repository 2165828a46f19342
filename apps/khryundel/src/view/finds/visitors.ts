// His guests and the trappings of a feast, each drawn within 50 units of (0, 0).

import type { Guest } from '../../rules/finds.ts';
import {
  STAR, apple, at, dot, fill, line, oval,
} from '../pig/shapes.ts';
import {
  BLUE, CREAM, DARK_WOOD, DEEP_GOLD, DEEP_RED, GOLD, GREEN, INK, RED,
} from './palette.ts';

const BLUSH = '#ff959c';
const eye = (x: number, y: number) => dot(x, y, 4.5, INK) + dot(x - 1.5, y - 1.5, 1.5, '#fff');

export const GUEST_ART: Record<Guest, string> = {
  bird: line('M-4 30v12h7M10 30v12h7', DARK_WOOD, 3) + fill('M-22 4L-52-6L-44 18Z', '#4f7cc4') + fill('M34-14L50-8L34-2Z', DEEP_GOLD)
    + dot(4, 0, 33, BLUE) + fill('M37 0A33 33 0 0 1-8 31Q2 0 37 0Z', GOLD) + fill('M0 0Q-6 26-32 10Q-20-8 0 0Z', '#4f7cc4') + eye(21, -13),
  hedgehog: line('M-18 40h6M14 40h6', INK, 7)
    + fill('M-42 36L-52 22L-42 17L-49 0L-35 0L-35-17L-21-11L-14-27L-4-15L8-26L12-11L27-14L24 36Z', DARK_WOOD)
    + fill('M14 38Q0 14 18-2Q32 10 48 20Q42 38 14 38Z', '#f7d9b0') + dot(48, 20, 5, INK) + eye(26, 15) + dot(21, 26, 5, BLUSH) + at(-14, -24, 0.52, apple(), -14),
  ladybird: line('M-24 30l-4 11M-4 30v11M14 30l4 11M36 0q0-14 8-18M28 0q-4-14 0-22', INK, 3.5) + dot(31, 16, 17, INK)
    + fill('M-44 32C-50-30 30-30 26 32Z', RED) + line('M-26 12h0M-8-2h0M8 16h0M-10 22h0', INK, 10) + dot(37, 12, 5, '#fff') + dot(38, 12, 2.5, INK),
  mouse: line('M20 36C48 40 52 14 40 10', BLUSH, 4) + oval(0, 22, 23, 21, '#b4aec4') + oval(0, 27, 13, 14, CREAM)
    + [-23, 23].map((x) => dot(x, -27, 17, '#b4aec4') + dot(x, -27, 10, BLUSH)).join('') + oval(0, -6, 25, 21, '#c4bfd2')
    + eye(-10, -8) + eye(10, -8) + dot(0, 2, 4, DEEP_RED) + fill('M-14 34V24L14 14V34Z', GOLD) + line('M-4 28h0M7 24h0', DEEP_GOLD, 5),
  frog: oval(-32, 32, 15, 11, '#3f8f6a') + oval(32, 32, 15, 11, '#3f8f6a') + oval(0, 10, 38, 31, GREEN) + oval(0, 26, 21, 14, '#d5ebb0')
    + [-19, 19].map((x) => dot(x, -20, 14, GREEN) + dot(x, -21, 9, '#fff') + eye(x, -20)).join('')
    + line('M-14-1Q0 11 14-1', INK, 3) + line('M-26 2h0M26 2h0', BLUSH, 9),
};

export const FIR = line('M0 36v12', DARK_WOOD, 10)
  + fill('M0-14L38 36Q0 46-38 36Z', '#2f7d5c') + fill('M0-30L30 14Q0 23-30 14Z', '#3f8f6a') + fill('M0-42L21-10Q0-3-21-10Z', GREEN)
  + line('M-18 30h0M6-16h0M16 10h0', RED, 8) + line('M-10 6h0M12 32h0', GOLD, 8) + at(0, -43, 0.9, fill(STAR, GOLD));

export const CAKE = oval(0, 40, 48, 8, '#fff') + fill('M-36-4H36V36Q0 46-36 36Z', '#e0a458') + line('M-34 24Q0 32 34 24', CREAM, 5)
  + fill('M-38-2C-38-18 38-18 38-2V8q-6 9-13 1q-6 12-13 2q-12 12-24 0q-7 10-13-2q-7 8-13-1Z', '#fa8d9b')
  + line('M0-8V-26', BLUE, 7) + fill('M0-48C10-36 6-30 0-30S-10-36 0-48Z', GOLD) + line('M-22-6h0M22-6h0', DEEP_RED, 9);

export const PARTY_HAT = fill('M0-44L28 30Q0 42-28 30Z', BLUE) + line('M-9-14l15-7M-17 8l30-12M-19 30l39-16', GOLD, 6) + dot(0, -44, 9, RED);

export const WINTER_HAT = fill('M-38 22C-34-30 20-52 46-10L36-4Q30-12 26-12Q36 4 38 22Z', RED) + line('M-38 26Q0 16 38 26', '#fff', 17) + dot(44, -2, 10, '#fff');
