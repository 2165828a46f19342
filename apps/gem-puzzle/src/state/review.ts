// A game under review: what cost it most, its distance to the goal after each move, and the
// solver's path from any of its positions.
import { createLatestTask } from '@igroteka/game-core/latest-task';
import { createReplay } from '@igroteka/puzzle-kit/model/replay';
import { createAnalysis, type Analysis, type Review } from '@igroteka/puzzle-kit/model/review';
import {
  batch, computed, signal, type ReadonlySignal,
} from '@preact/signals-core';
import { costliest, playedStages, type PlayedStage } from '../analysis/stages.ts';
import { worstStretches, type Stretch } from '../analysis/waste.ts';
import { formatMoves } from '../formats/moves.ts';
import { applyMoves, type Direction } from '../rules/board.ts';
import { rules, type SlidingTypes } from '../rules/game.ts';
import { lineOf, logOf } from '../rules/line.ts';
import type { Distance } from '../solver/distances.ts';
import { isProvable, solveThoroughly } from './optimum.ts';
import type { SlidingPuzzle } from './puzzle.ts';

export interface ReviewFindings {
  distances: readonly Distance[];
  stretches: readonly Stretch[];
}

export type BetterLine =
  | { name: 'off' | 'searching' }
  /** `instead` is the moves that the game itself took from there to the goal, if it got there. */
  | { name: 'shown'; length: number; optimal: boolean; instead: number | undefined };

/** Moves that were lost: on a stage of the method, or on a stretch that the solver does better. */
export interface LostMoves extends Stretch {
  played?: PlayedStage;
}

export interface SlidingReview {
  stages: readonly PlayedStage[];
  /** The loss that the player went to, while the replay is in it; otherwise the greatest. */
  loss: ReadonlySignal<LostMoves | undefined>;
  isAtLoss: ReadonlySignal<boolean>;
  goToLoss: (loss: LostMoves) => void;
  analysis: Analysis<ReviewFindings>;
  better: ReadonlySignal<BetterLine>;
  /** The place in the replay where this many moves had been made. */
  positionOf: (move: number) => number;
  goTo: (move: number) => void;
  playBetter: () => Promise<void>;
  leaveBetter: () => void;
}

const PROOF_BUDGET_MS = 10_000;
const ESTIMATE_BUDGET_MS = 5000;
/** A stage that is over par by less is as good as the method, and the solver may find worse. */
const NOTABLE_LOSS = 4;

function stageLoss(stages: readonly PlayedStage[]): LostMoves | undefined {
  const played = costliest(stages).byMoves;
  if (!played || played.moves - played.par < NOTABLE_LOSS) return undefined;
  const { from, moves, par } = played;
  return {
    played, from, to: from + moves, wasted: moves - par,
  };
}

export function createSlidingReview(
  puzzle: Pick<SlidingPuzzle, 'solver'>,
  {
    replay, shown, session, closed,
  }: Review<SlidingTypes>,
): SlidingReview {
  const { deal } = replay.log;
  const line = lineOf(replay.log);
  const better = signal<BetterLine>({ name: 'off' });
  const analysis = createAnalysis(async (options) => {
    const distances = await puzzle.solver.run('distances', { tiles: deal.tiles, moves: formatMoves(line.moves) }, {
      ...options, budgetMs: isProvable(deal.tiles) ? PROOF_BUDGET_MS : ESTIMATE_BUDGET_MS,
    });
    return distances && { distances, stretches: worstStretches(distances) };
  }, closed);
  const search = createLatestTask();
  const stages = playedStages(replay.log);
  const costliestStage = stageLoss(stages);
  const chosen = signal<LostMoves | undefined>(undefined);
  const isAtLoss = computed(() => {
    const [loss, { moves }] = [chosen.value, replay.state.value];
    // A push of several tiles is one step of the replay, and may begin before the loss does.
    return loss !== undefined && replay.position.value >= line.positions[loss.from]
      && moves <= loss.to;
  });

  function leaveBetter(): void {
    search.cancel();
    shown.peek().play(false);
    batch(() => {
      shown.value = replay;
      better.value = { name: 'off' };
    });
  }

  async function playBetter(): Promise<void> {
    leaveBetter();
    const { tiles, moves: made } = replay.state.peek();
    const cancelled = search.start();
    better.value = { name: 'searching' };
    const solution = await solveThoroughly(puzzle, tiles, cancelled);
    if (cancelled.aborted) return;
    leaveBetter();
    if (!solution) return;
    const isOnLine = applyMoves(deal.tiles, line.moves.slice(0, made))?.join() === tiles.join();
    const rest = isOnLine && session.phase.peek() === 'won' ? line.moves.slice(made) : undefined;
    // On a big board the player may have done better than the solver.
    const moves = rest && rest.length < solution.moves.length ? rest : solution.moves.split('') as Direction[];
    batch(() => {
      shown.value = createReplay(rules, logOf(tiles, moves));
      better.value = {
        name: 'shown', length: moves.length, optimal: solution.optimal, instead: rest?.length,
      };
    });
    shown.peek().play(true);
  }

  function goTo(move: number): void {
    leaveBetter();
    replay.seek(line.positions[move]);
  }

  closed.addEventListener('abort', search.cancel);
  analysis.start();

  return {
    analysis,
    better,
    leaveBetter,
    playBetter,
    positionOf: (move) => line.positions[move],
    goTo,
    stages,
    isAtLoss,
    loss: computed(() => {
      if (isAtLoss.value) return chosen.value;
      const now = analysis.state.value;
      return costliestStage ?? (now.name === 'done' ? now.findings.stretches.at(0) : undefined);
    }),
    goToLoss: (loss) => batch(() => {
      chosen.value = loss;
      goTo(loss.from);
    }),
  };
}
