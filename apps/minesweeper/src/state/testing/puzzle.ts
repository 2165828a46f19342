import { freshBrowser } from '@igroteka/game-core/testing/browser';
import { headlessPuzzle } from '@igroteka/puzzle-kit/testing/puzzle';
import { dealSchema } from '../../formats/deal.ts';
import { reveals, rules } from '../../rules/game.ts';
import { drawn } from '../../rules/testing/boards.ts';
import { jobs } from '../../solver/jobs.ts';
import { settings } from '../settings.ts';

/** Opened at cell 24, its covered top row lies over 1 1 2 1 1. */
export const WALL = drawn('.*.*. ..... ..... ..... .....');

/** The same storage again, as after a reload. */
export const reopen = (deal = WALL) => headlessPuzzle({
  rules: { ...rules, dealSchema, reveals }, deal, jobs, settings,
});

export function openPuzzle(deal, ...digs) {
  freshBrowser();
  const puzzle = reopen(deal);
  digs.forEach((cell) => puzzle.currentGame.play('open', cell));
  return puzzle;
}
