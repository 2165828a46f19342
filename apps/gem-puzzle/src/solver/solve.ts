// One solution, as short as the budget allows. A narrow beam gives an answer at once. The
// exhaustive search then raises the lower bound, round by round, until it meets that answer or
// finds a better one. Wider beams run between the rounds: when one finds the shortest way, the last
// and costliest round is not needed. Without a proof, what is left of the budget goes to one wide
// beam.

import type { Search } from '@igroteka/game-core/search';
import type { Tiles } from '../rules/board.ts';
import { WIDEST } from './beam.ts';
import type { BudgetClock } from './clock.ts';
import type { Evaluation } from './evaluation.ts';
import { lowerBound, searchWithin } from './exact.ts';
import { quickPath, widePath } from './beam-runs.ts';
import type { Path } from './path.ts';

/** Up to this size a proof is expected, and gets most of the budget. */
export const PROVABLE_SIZE = 4;
const PROOF_SHARE = 0.85;
/** A bigger board gets a brief try, and only if few moves lie between its bounds. */
const BRIEF_PROOF_SHARE = 0.2;
const BRIEF_PROOF_SPREAD = 14;
/** Each round of a proof costs about this many times the last. */
const ROUND_GROWTH = 6;
/** A quick answer is seldom more than twice this many moves too long. */
const DOUBTFUL_ROUNDS = 3;
const FIRST_WIDTH = 48;
/** After each round of a proof, a beam may cost about a quarter as much as that round did. */
const WIDTH_PER_STEP = 20;

/** Works until the share `until` of the budget is spent. */
export function* shortestPath(
  tiles: Tiles,
  evaluation: Evaluation,
  clock: BudgetClock,
  until: number,
): Search<{ path: Path; optimal: boolean }> {
  const isProvable = evaluation.size <= PROVABLE_SIZE;
  const proofEnd = clock.spent
    + (until - clock.spent) * (isProvable ? PROOF_SHARE : BRIEF_PROOF_SHARE);
  let width = FIRST_WIDTH;
  let path = yield* quickPath(tiles, evaluation, clock, width);
  let lower = lowerBound(tiles);
  while (lower < path.length && (isProvable || path.length - lower <= BRIEF_PROOF_SPREAD)) {
    const stepsBefore = clock.steps;
    const found = yield* searchWithin(tiles, lower, clock, proofEnd);
    if (found === 'unknown') break;
    if (found !== 'none') return { path: found, optimal: true };
    lower += 2;
    const roundSteps = clock.steps - stepsBefore;
    // A proof that cannot end in time leaves its time to the beam.
    const roundsLeft = Math.min((path.length - lower) / 2 - DOUBTFUL_ROUNDS, 2);
    if (roundsLeft > 0 && !clock.affords(roundSteps * ROUND_GROWTH ** roundsLeft, until)) break;
    const affordable = Math.min(Math.ceil(roundSteps * WIDTH_PER_STEP), WIDEST);
    if (lower < path.length && affordable > 2 * width) {
      width = affordable;
      const wider = yield* quickPath(tiles, evaluation, clock, width);
      if (wider.length < path.length) path = wider;
    }
  }
  if (lower < path.length) path = yield* widePath(tiles, evaluation, clock, until, path);
  return { path, optimal: path.length === lower };
}
