// A game under review: its replay, its analysis, and the solver's line from any point of it.
import { createReplay, type Replay } from '@igroteka/puzzle-kit/model/replay';
import { computed, signal, type ReadonlySignal } from '@preact/signals-core';
import { formatMoves } from '../formats/moves.ts';
import { applyMoves, type Direction } from '../rules/board.ts';
import { rules, type SlidingGame, type Log } from '../rules/game.ts';
import { lineOf, logOf } from '../rules/line.ts';
import { worstStretches, type Stretch } from '../analysis/waste.ts';
import type { Distance } from '../solver/jobs.ts';
import { isProvable, solver, solveWell } from './solver.ts';

export interface Analysis {
  distances: readonly Distance[];
  stretches: readonly Stretch[];
}

export interface BetterLine {
  replay: Replay<SlidingGame>;
  optimal: boolean;
  /** The moves that the game itself took from there to the goal, if it got there. */
  instead: number | undefined;
}

export interface Review {
  game: Replay<SlidingGame>;
  /** The replay on the board: the game's, or the better line's. */
  shown: ReadonlySignal<Replay<SlidingGame>>;
  /** A number is the progress so far; undefined means that it was cancelled or failed. */
  analysis: ReadonlySignal<Analysis | number | undefined>;
  better: ReadonlySignal<BetterLine | 'searching' | undefined>;
  analyse: () => void;
  cancelAnalysis: () => void;
  /** The place in the replay where this many moves had been made. */
  positionOf: (move: number) => number;
  goTo: (move: number) => void;
  playBetter: () => void;
  leaveBetter: () => void;
  close: () => void;
}

const PROOF_BUDGET_MS = 10_000;
const ESTIMATE_BUDGET_MS = 5000;

export function createReview(log: Log): Review {
  const game = createReplay(rules, log);
  const line = lineOf(log);
  const analysis = signal<Analysis | number | undefined>(undefined);
  const better = signal<BetterLine | 'searching' | undefined>(undefined);
  const shown = computed(() => (typeof better.value === 'object' ? better.value.replay : game));
  let analysing: AbortController | undefined;
  let searching: AbortController | undefined;

  async function analyse(): Promise<void> {
    const { tiles } = log.deal;
    analysing = new AbortController();
    analysis.value = 0;
    const distances = await solver.run('distances', { tiles, moves: formatMoves(line.moves) }, {
      signal: analysing.signal,
      budgetMs: isProvable(tiles) ? PROOF_BUDGET_MS : ESTIMATE_BUDGET_MS,
      onProgress: (share) => { analysis.value = share; },
    });
    analysis.value = distances && { distances, stretches: worstStretches(distances) };
  }

  function leaveBetter(): void {
    searching?.abort();
    shown.peek().play(false);
    better.value = undefined;
  }

  async function playBetter(): Promise<void> {
    leaveBetter();
    const { tiles, moves: made } = game.state.peek();
    const search = new AbortController();
    searching = search;
    game.play(false);
    better.value = 'searching';
    const solution = await solveWell(tiles, search.signal);
    if (search.signal.aborted) return;
    if (!solution) {
      better.value = undefined;
      return;
    }
    const isOnLine = applyMoves(log.deal.tiles, line.moves.slice(0, made))?.join() === tiles.join();
    const isWon = rules.phase(game.stateAt(game.length)) === 'won';
    const rest = isOnLine && isWon ? line.moves.slice(made) : undefined;
    // On a big board the player may have done better than the solver.
    const moves = rest && rest.length < solution.moves.length ? rest : solution.moves.split('') as Direction[];
    const replay = createReplay(rules, logOf(tiles, moves));
    game.play(false);
    better.value = { replay, optimal: solution.optimal, instead: rest?.length };
    replay.play(true);
  }

  return {
    game,
    shown,
    analysis,
    better,
    leaveBetter,
    analyse: () => { void analyse(); },
    cancelAnalysis: () => analysing?.abort(),
    positionOf: (move) => line.positions[move],
    goTo(move) {
      leaveBetter();
      game.seek(line.positions[move]);
    },
    playBetter: () => { void playBetter(); },
    close() {
      analysing?.abort();
      leaveBetter();
      game.play(false);
    },
  };
}
