// Estimates for regions too complex to count, by belief propagation: each clue tells each of its
// cells how likely a mine is there, given what the other clues say of its other cells, and this is
// repeated until it settles. It is exact where the clues form no loop.

import type { Search } from '@igroteka/game-core/search';
import type { Constraint } from './position.ts';
import type { Work } from './work.ts';

const ROUNDS = 30;
const HURRIED_ROUNDS = 10;
/** Moving only part of the way keeps loops of clues from oscillating. */
const DAMPING = 0.5;
/** Estimates stay this far from 0 and 1, which are kept for proved cells. */
const MIN_CHANCE = 0.001;

export const clampChance = (chance: number): number => (
  Math.min(Math.max(chance, MIN_CHANCE), 1 - MIN_CHANCE)
);
export const logOdds = (chance: number): number => Math.log(chance / (1 - chance));
const fromLogOdds = (log: number): number => clampChance(1 / (1 + Math.exp(-log)));

/** The log odds of a mine in one cell, according to a clue whose cells have these chances. */
function messageTo(chances: number[], skipped: number, need: number, ways: Float64Array): number {
  ways.fill(0);
  ways[0] = 1;
  for (let index = 0; index < chances.length; index += 1) {
    if (index === skipped) continue;
    const chance = chances[index];
    for (let mines = need; mines > 0; mines -= 1) {
      ways[mines] += (ways[mines - 1] - ways[mines]) * chance;
    }
    ways[0] *= 1 - chance;
  }
  return logOdds(clampChance(ways[need - 1] / (ways[need - 1] + ways[need])));
}

/**
 * Writes into `chance` for the constraints' cells, and returns the density of mines in the inner
 * cells, those that touch no clue. Both kinds together hold `mines` mines.
 */
export function* estimate(
  constraints: readonly Constraint[],
  { innerCells, mines }: { innerCells: number, mines: number },
  chance: Float64Array,
  work: Work,
): Search<number> {
  const cells = [...new Set(constraints.flatMap((constraint) => constraint.cells))];
  const messages = constraints.map((constraint) => constraint.cells.map(() => 0));
  const evidence = new Float64Array(chance.length);
  const ways = new Float64Array(9);
  let density = clampChance(mines / (cells.length + innerCells));

  for (let round = 0; round < (work.stopped ? HURRIED_ROUNDS : ROUNDS); round += 1) {
    const prior = logOdds(density);
    for (const [index, { cells: own, need }] of constraints.entries()) {
      const last = messages[index];
      const chances = own.map((cell, slot) => fromLogOdds(prior + evidence[cell] - last[slot]));
      own.forEach((cell, slot) => {
        const change = (messageTo(chances, slot, need, ways) - last[slot]) * DAMPING;
        last[slot] += change;
        evidence[cell] += change;
      });
      if (work.spend(own.length)) yield* work.pause();
    }
    let expected = innerCells * density;
    for (const cell of cells) {
      chance[cell] = fromLogOdds(prior + evidence[cell]);
      expected += chance[cell];
    }
    density = clampChance(density + (mines - expected) / (cells.length + innerCells));
  }
  return clampChance(density);
}
