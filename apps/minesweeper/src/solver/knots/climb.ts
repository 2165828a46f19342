// Tricky boards. A no-guess board is changed one mine at a time, and a change stays unless it makes
// the board worse. Until there are knots enough, a good board is one that gets stuck with mines to
// spare, since a stuck position is a move or two from being a knot. After that, it is one that
// leaves less uncleared. A stalled climb takes a step down, the deeper the longer it waits.

import { createRandom } from '@igroteka/game-core/random';
import type { Search } from '@igroteka/game-core/search';
import { checkWhole } from '../checks.ts';
import { searchBoard } from '../generate.ts';
import type { BoardRequest } from '../types.ts';
import { asPart } from '../work.ts';
import { KnotPlayer, type Playthrough } from './player.ts';
import { createSwapper, type Stage } from './swaps.ts';

/** Work is counted in cells decided and in tries of the prover. */
const WORK_LIMIT = 100_000_000;
const WORK_PER_YIELD = 100_000;
/** Copying a position takes one unit of work for this many cells. */
const CELLS_PER_UNIT = 8;
const MOST_CLIMBS = 12;
const MOVES_PER_KNOT = 1500;
/** A climb may give up one knot after this many moves without a gain, two after twice as many. */
const PATIENCE = 160;
/** The share of the mines that is held back for the knots to come. */
const RESERVE = 0.6;
/** Play that runs on past the reserve can be stopped, so it costs less than a knot is worth. */
const OVERRUN_COST = 0.9;
const BEST_SCORE = 1;

type Goal = Required<BoardRequest>;

/** For how many of the missing knots there are no mines, when this many are still unplaced. */
const shortage = (goal: Goal, missing: number, minesLeft: number): number => (
  Math.max(missing - (minesLeft * goal.knots) / (RESERVE * goal.mines), 0)
);

function rate(goal: Goal, game: Playthrough): { score: number, stage: Stage } {
  const missing = goal.knots - game.knots.length;
  if (missing <= 0) {
    const uncleared = (game.minesLeft + game.safeLeft) / (goal.width * goal.height);
    return { score: BEST_SCORE - uncleared, stage: 'clearing' };
  }
  const lost = shortage(goal, missing, game.knots.at(-1)?.minesLeft ?? goal.mines);
  const overrun = shortage(goal, missing, game.minesLeft) / missing;
  return { score: -missing - lost - OVERRUN_COST * overrun, stage: overrun > 0 ? 'overrun' : 'tying' };
}

export interface TrickyBoard {
  layout: Uint8Array;
  /** It may be more than was asked for. */
  knots: number;
}

/** A board with at least the knots that were asked for, or none at all: never an easier one. */
export function* searchTrickyBoard(request: BoardRequest): Search<TrickyBoard | undefined> {
  const goal = { ...request, knots: request.knots ?? 0 };
  let layout = yield* searchBoard(goal);
  const area = goal.width * goal.height;
  checkWhole('knots', goal.knots, 0, area);
  if (goal.knots === 0) return layout && { layout, knots: 0 };

  const player = new KnotPlayer(goal);
  const random = createRandom(`knots ${goal.seed}`);
  const chooseSwap = createSwapper(goal, player, random);
  const start = player.spots[goal.start];
  let copying = 0;
  let nextYield = WORK_PER_YIELD;
  for (let climbs = 0; layout && climbs < MOST_CLIMBS; climbs += 1) {
    layout.forEach((mine, cell) => { player.mined[player.spots[cell]] = mine; });
    let game = player.play(start);
    let { score, stage } = rate(goal, game);
    for (let moves = 0, idle = 0; moves < MOVES_PER_KNOT * (goal.knots + 1); moves += 1) {
      if (score === BEST_SCORE) {
        const tied = Uint8Array.from(player.spots, (spot) => player.mined[spot]);
        return { layout: tied, knots: game.knots.length };
      }
      idle += 1;
      copying += area / CELLS_PER_UNIT;
      const work = player.decided + player.tries + copying;
      if (work > nextYield) {
        nextYield = work + WORK_PER_YIELD;
        if (work > WORK_LIMIT || (yield work / WORK_LIMIT) >= 1) return undefined;
      }
      const swap = chooseSwap(game, stage);
      if (!swap) continue;
      const changed = player.playSwapped(start, game, swap);
      const rating = rate(goal, changed);
      const loss = score - rating.score;
      if (loss > (idle > PATIENCE ? idle / PATIENCE : 0)) {
        player.undo(swap);
        continue;
      }
      player.keep(game, changed, swap);
      game = changed;
      ({ score, stage } = rating);
      // A small step down is no way out of a stall.
      if (loss < 0 || loss > OVERRUN_COST / 2) idle = 0;
    }
    layout = yield* asPart(searchBoard({ ...goal, seed: random.next() }), nextYield / WORK_LIMIT);
  }
  return undefined;
}
