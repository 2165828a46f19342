// The two things that start a game, and that the games draw again.

import {
  apple, at, dot, fill, line,
} from '../pig/shapes.ts';

export const BALL = dot(0, 0, 36, '#fff8ea')
  + fill('M-26-25Q4-10-8 35A36 36 0 0 1-26-25Z', '#e5605a')
  + fill('M6-35Q30-6 20 30A36 36 0 0 0 6-35Z', '#5f8fd6');

export const WICKER = fill('M-44-6H44L35 30Q34 36 26 36H-26Q-34 36-35 30Z', '#e8b558')
  + line('M-38 9H38M-34 23H34M-20-2l3 36M0-2v36M20-2l-3 36', '#c98f3e', 3)
  + line('M-45-6H45', '#f7d27f', 10);

export const BASKET = line('M-36-8C-36-66 36-66 36-8', '#c98f3e', 6)
  + at(-14, -16, 0.56, apple()) + at(17, -14, 0.5, apple('#ffc53d'), 14) + WICKER;
