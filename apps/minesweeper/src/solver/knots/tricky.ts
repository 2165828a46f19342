// Generates tricky boards: no-guess boards with knots. A knot is a position in which one- and
// two-clue logic opens nothing, though some cell is provably safe.
//
// The method is hill climbing. A no-guess board is changed one mine at a time, and a change stays
// unless it makes the board worse. Until there are enough knots, a good board is one that gets
// stuck with mines to spare, since a stuck position is a move or two from being a knot. After that,
// it is one that leaves less uncleared. A climb that makes no progress accepts a worse board; the
// longer it has waited, the worse.

import { createRandom } from '@igroteka/game-core/random';
import type { Search } from '@igroteka/game-core/search';
import { searchBoard } from '../generate.ts';
import { checkWhole, type BoardRequest } from '../types.ts';
import { asPart } from '../work.ts';
import { KnotPlayer, type Playthrough } from './player.ts';
import { createSwapper, type ClimbPhase } from './swaps.ts';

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
/** Using up the reserve can be mended by a later move, so it costs less than a missing knot. */
const OVERRUN_COST = 0.9;
const BEST_SCORE = 1;

type Target = Required<BoardRequest>;

/** For how many of the missing knots there are no mines, when this many are still unplaced. */
const shortage = (target: Target, missing: number, minesLeft: number): number => (
  Math.max(missing - (minesLeft * target.knots) / (RESERVE * target.mines), 0)
);

function rate(target: Target, game: Playthrough): { score: number, phase: ClimbPhase } {
  const missing = target.knots - game.knots.length;
  if (missing <= 0) {
    const uncleared = (game.minesLeft + game.safeLeft) / (target.width * target.height);
    return { score: BEST_SCORE - uncleared, phase: 'clearing' };
  }
  const lost = shortage(target, missing, game.knots.at(-1)?.minesLeft ?? target.mines);
  const overrun = shortage(target, missing, game.minesLeft) / missing;
  return { score: -missing - lost - OVERRUN_COST * overrun, phase: overrun > 0 ? 'overrun' : 'adding' };
}

export interface TrickyBoard {
  layout: Uint8Array;
  /** It may be more than was asked for. */
  knots: number;
}

/** A board with at least the knots that were asked for, or none at all: never an easier one. */
export function* searchTrickyBoard(request: BoardRequest): Search<TrickyBoard | undefined> {
  const target = { ...request, knots: request.knots ?? 0 };
  let layout = yield* searchBoard(target);
  const area = target.width * target.height;
  checkWhole('knots', target.knots, 0, area);
  if (target.knots === 0) return layout && { layout, knots: 0 };

  const player = new KnotPlayer(target);
  const random = createRandom(`knots ${target.seed}`);
  const chooseSwap = createSwapper(target, player, random);
  const start = player.spots[target.start];
  let copying = 0;
  let nextYield = WORK_PER_YIELD;
  for (let climbs = 0; layout && climbs < MOST_CLIMBS; climbs += 1) {
    layout.forEach((mine, cell) => { player.mined[player.spots[cell]] = mine; });
    let game = player.play(start);
    let { score, phase } = rate(target, game);
    for (let moves = 0, idle = 0; moves < MOVES_PER_KNOT * (target.knots + 1); moves += 1) {
      if (score === BEST_SCORE) {
        const result = Uint8Array.from(player.spots, (spot) => player.mined[spot]);
        return { layout: result, knots: game.knots.length };
      }
      idle += 1;
      copying += area / CELLS_PER_UNIT;
      const work = player.decided + player.tries + copying;
      if (work > nextYield) {
        nextYield = work + WORK_PER_YIELD;
        if (work > WORK_LIMIT || (yield work / WORK_LIMIT) >= 1) return undefined;
      }
      const swap = chooseSwap(game, phase);
      if (!swap) continue;
      const changed = player.playSwapped(start, game, swap);
      const rating = rate(target, changed);
      const loss = score - rating.score;
      if (loss > (idle > PATIENCE ? idle / PATIENCE : 0)) {
        player.undo(swap);
        continue;
      }
      player.keep(game, changed, swap);
      game = changed;
      ({ score, phase } = rating);
      // Only a gain or a large loss restarts the wait: a small loss leaves the climb as stuck.
      if (loss < 0 || loss > OVERRUN_COST / 2) idle = 0;
    }
    layout = yield* asPart(searchBoard({ ...target, seed: random.next() }), nextYield / WORK_LIMIT);
  }
  return undefined;
}
