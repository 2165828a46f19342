// Runs beams against a budget. A wide beam measures its own speed as it goes, and gives each layer
// the width that the time left can pay for. So a slow device gets a longer solution, but on time.

import type { Search } from '@igroteka/game-core/search';
import { type Tiles, isSolved } from '../rules/board.ts';
import { Beam, WIDEST } from './beam.ts';
import type { BudgetClock } from './clock.ts';
import type { Evaluation } from './evaluation.ts';
import { type Path, follow } from './path.ts';
import { solveByRows } from './rows.ts';

const NODES_PER_STEP = 2000;
/** A beam out of time goes on at this width, and ends in about a millisecond. */
const NARROWEST = 16;
/** What a wide beam's length is expected to be, as a share of a narrow one's. */
const EXPECTED_SHARE = 0.9;
/** Time is always kept for this many layers more. */
const RESERVE_LAYERS = 8;

/** Kept between searches, since its arrays are large. Searches that overlap make their own. */
let idleBeam: Beam | undefined;

/** No board needs this many moves, so a beam that goes deeper is lost. */
const depthLimit = (size: number): number => Math.ceil(1.5 * size ** 3);

function* runBeam(
  tiles: Tiles,
  evaluation: Evaluation,
  clock: BudgetClock,
  limits: { width: number; depth: number },
  widthFor: (depth: number, nodes: number) => number,
): Search<{ path: Path; solved: boolean }> {
  const beam = idleBeam ?? new Beam();
  idleBeam = undefined;
  beam.start(tiles, evaluation, limits.width);
  let solved = isSolved(tiles);
  for (let nodes = 0; !solved && beam.count > 0 && beam.depth < limits.depth;) {
    const { count } = beam;
    solved = beam.advance(widthFor(beam.depth, nodes));
    nodes += count;
    yield* clock.spend(count / NODES_PER_STEP);
  }
  idleBeam = beam;
  return { path: beam.path(), solved };
}

/** Always a solution: if the beam gets lost, the board is solved row by row. */
export function* quickPath(
  tiles: Tiles,
  evaluation: Evaluation,
  clock: BudgetClock,
  width: number,
): Search<Path> {
  const limits = { width, depth: depthLimit(evaluation.size) };
  const { path, solved } = yield* runBeam(tiles, evaluation, clock, limits, () => (
    clock.spent < 1 ? width : Math.min(width, NARROWEST)
  ));
  if (solved) return path;
  const finished = [...path, ...solveByRows(follow(tiles, path))];
  const afresh = solveByRows(tiles);
  return finished.length < afresh.length ? finished : afresh;
}

/** The better of a known solution and what a beam finds by the share `until` of the budget. */
export function* widePath(
  tiles: Tiles,
  evaluation: Evaluation,
  clock: BudgetClock,
  until: number,
  known: Path,
): Search<Path> {
  const started = clock.spent;
  if (started >= until) return known;
  const limits = { width: WIDEST, depth: known.length - 2 };
  const expected = EXPECTED_SHARE * Math.min(known.length, evaluation.size ** 3 + RESERVE_LAYERS);
  const { path, solved } = yield* runBeam(tiles, evaluation, clock, limits, (depth, nodes) => {
    if (clock.spent <= started) return WIDEST;
    const affordable = (nodes * (until - clock.spent)) / (clock.spent - started);
    const width = affordable / Math.max(expected - depth, RESERVE_LAYERS);
    return width > NARROWEST ? Math.min(Math.floor(width), WIDEST) : NARROWEST;
  });
  return solved ? path : known;
}
