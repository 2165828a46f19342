// One solution, as short as the budget allows. A narrow beam gives an answer at once. The exhaustive
// search then raises the lower bound until it meets that answer or finds a better one; so the last
// and dearest round is skipped whenever the beam was right. What is left goes to a wide beam.

import type { Search } from '@igroteka/game-core/search';
import type { Tiles } from '../rules/board.ts';
import { quickPath, widePath } from './pace.ts';
import type { Clock } from './clock.ts';
import type { Evaluation } from './evaluation.ts';
import { lowerBound, searchWithin } from './exact.ts';
import type { Path } from './path.ts';

/** Up to this size a proof is expected, and gets most of the budget. */
export const PROVABLE_SIZE = 4;
const PROOF_SHARE = 0.85;
/** A bigger board gets a brief try, and only if few moves lie between its bounds. */
const BRIEF_PROOF_SHARE = 0.2;
const BRIEF_PROOF_SPREAD = 14;
/** By size. It is widest on 4x4, where the right answer spares most of the proof. */
const FIRST_WIDTHS = [0, 0, 0, 8, 400, 48, 48, 48, 48];

/** Works until the share `until` of the budget is spent. */
export function* shortestPath(
  tiles: Tiles,
  evaluation: Evaluation,
  clock: Clock,
  until: number,
): Search<{ path: Path; optimal: boolean }> {
  const { size } = evaluation;
  const isProvable = size <= PROVABLE_SIZE;
  const proofEnd = clock.spent
    + (until - clock.spent) * (isProvable ? PROOF_SHARE : BRIEF_PROOF_SHARE);
  const first = yield* quickPath(tiles, evaluation, clock, FIRST_WIDTHS[size]);
  let lower = lowerBound(tiles);
  if (isProvable || first.length - lower <= BRIEF_PROOF_SPREAD) {
    for (; lower < first.length; lower += 2) {
      const found = yield* searchWithin(tiles, lower, clock, proofEnd);
      if (found === 'unknown') break;
      if (found !== 'none') return { path: found, optimal: true };
    }
  }
  const path = lower < first.length ? yield* widePath(tiles, evaluation, clock, until, first) : first;
  return { path, optimal: path.length === lower };
}
