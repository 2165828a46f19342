// Counts a board's knots by their definition, with nothing of the generator's.

import { unpackLayout } from '../../rules/deal.ts';
import { odds } from '../index.ts';
import {
  coveredCells, dig, gameOf, safeCells, sum,
} from './boards.ts';
import { apply, bruteForceOdds } from './referee.ts';

/** Listing layouts is too slow on a big field; there the odds, checked against it, stand in. */
const LISTABLE_CELLS = 22;

/**
 * Plays by one and two clues, and at each knot opens every cell that is provably safe. Returns the
 * view at each knot, or undefined if the game needs a guess.
 */
export function knotsOf(game, start, onTwoClues = () => undefined) {
  const known = new Map();
  const knots = [];
  dig(game, start);
  while (safeCells(game).length > 0 && sum([...known.values()]) < game.mines) {
    const rule = ['one', 'two'].find((each) => apply(game, each, known));
    if (rule === 'two') onTwoClues();
    if (!rule) {
      knots.push({ ...game, cells: [...game.cells] });
      const covered = coveredCells(game);
      const chance = covered.length > LISTABLE_CELLS ? odds(game).chance : bruteForceOdds(game);
      if (!covered.some((cell) => chance[cell] === 0)) return undefined;
      for (const cell of covered) if (chance[cell] % 1 === 0) known.set(cell, chance[cell]);
    }
    for (const [cell, value] of known) if (value === 0) dig(game, cell);
  }
  return knots;
}

/** How often a dealt board needs two clues, and its knots; undefined if it needs a guess. */
export function refereeGrade(deal) {
  let pairSteps = 0;
  const game = gameOf(deal, [...unpackLayout(deal, deal.layout)]);
  const knots = knotsOf(game, deal.start, () => { pairSteps += 1; });
  return knots && { pairSteps, knots: knots.length };
}
