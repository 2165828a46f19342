// Each food in four stages, from whole to the last bite. The `bites` channel shows one of them.

import type { Food } from '../../rules/pet.ts';
import {
  APPLE_STALK, apple, at, fill, line, oval, part,
} from './shapes.ts';

const PEEL = '#e5483f';
const PULP = '#fff1d2';
const CARROT = '#f58a2e';
const NUT = '#e0a458';
const CUP = '#8a5a3a';

const TOPS = line('M0 20l-11 17M0 20v21M0 20l11 17', '#58a84e', 7);
const carrotStump = (y: number, half: number) => TOPS
  + fill(`M-14 16Q0 32 14 16L${half} ${y}H${-half}Z`, CARROT) + oval(0, y, half, 4, '#ffc27a');

const ACORN_CUP = line('M0 20q0 10 6 13', CUP, 5) + fill('M-26 4C-26 30 26 30 26 4Q0-2-26 4Z', CUP)
  + line('M-14 11h0M0 10h0M14 11h0M-7 18h0M7 18h0', '#b07c52', 4);

// A carrot and an acorn are eaten from the tip, so they are drawn tip up.
const STAGES: Record<Food, string[]> = {
  apple: [
    apple(),
    fill('M0-20C-16-30-32-18-31 2C-30 20-16 32 0 27C16 32 30 20 31 2L28-9Q19-6 15-13Q7-12 6-19Z', PEEL)
      + fill('M28-9Q19-6 15-13Q7-12 6-19H0Q0-4 11-5Q17 4 31 0Z', PULP) + APPLE_STALK,
    fill('M-31 2Q-20 4-16-4Q-6-8-9-19H8Q6-8 16-4Q20 4 31 2L20 20H-20Z', PULP)
      + fill('M-31 2C-30 20-16 32 0 27C16 32 30 20 31 2Q22 14 11 7Q0 16-11 7Q-22 14-31 2ZM-13-22Q0-18 13-22Q0-8-13-22Z', PEEL)
      + APPLE_STALK,
    fill('M-15-18H15Q0 2 17 22H-17Q0 2-15-18Z', PULP)
      + fill('M-19-22Q0-18 19-22Q0-4-19-22ZM-21 23Q0 12 21 23Q12 31 0 27Q-12 31-21 23Z', PEEL)
      + line('M-3 0v3M3 4v3', '#6b3f2a', 3) + APPLE_STALK,
  ],
  carrot: [
    TOPS + fill('M-14 16Q0 32 14 16Q12-16 4-38Q0-44-4-38Q-12-16-14 16Z', CARROT) + line('M-11 6h8M9-6h-7M-7-18h5', '#d96a14', 3),
    carrotStump(-20, 9),
    carrotStump(-4, 12),
    carrotStump(12, 14),
  ],
  acorn: [
    fill('M-21 6C-23-16-10-27 0-32C10-27 23-16 21 6Z', NUT) + line('M-12-4q0-9 5-14', '#fff8', 4) + ACORN_CUP,
    fill('M-21 6Q-22-10-15-19H15Q22-10 21 6Z', NUT) + oval(0, -18, 15, 5, PULP) + ACORN_CUP,
    fill('M-21 6V-6H21V6Z', NUT) + oval(0, -6, 21, 6, PULP) + ACORN_CUP,
    ACORN_CUP,
  ],
};

/** Whole, and the right way up, within 44 units of (0, 0). */
export const foodShape = (food: Food): string => (
  at(0, 0, 1, STAGES[food][0], { apple: 0, carrot: 205, acorn: 190 }[food])
);

export const mealOf = (food: Food): { meal: string } => ({
  meal: at(200, 298, 1.2, STAGES[food].map((stage, bites) => part(`bite${bites}`, stage)).join('')),
});
