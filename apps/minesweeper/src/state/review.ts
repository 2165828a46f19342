// The verdict on each opening of a game under review, and the proof behind it.
import { type Analysis, createAnalysis, type Review } from '@igroteka/puzzle-kit/model/review';
import { computed, type ReadonlySignal } from '@preact/signals-core';
import { viewOf } from '../analysis/slides.ts';
import type { MineTypes } from '../rules/game.ts';
import type { Judgement } from '../solver/types.ts';
import { BUDGET_MS, type Coach } from './coach.ts';
import { type Judgements, judgeLog } from './judgements.ts';
import type { MinePuzzle } from './puzzle.ts';

export interface MineReview {
  analysis: Analysis<Judgements>;
  /** Empty until the analysis is done. */
  judgements: ReadonlySignal<Judgements>;
  /** Goes to a move, and has the coach show why it got its verdict. */
  prove: (position: number) => Promise<void>;
}

function provedCell(judgement: Judgement): number | undefined {
  if (judgement.verdict === 'needless') return judgement.bestCell;
  return judgement.verdict === 'safe' || judgement.verdict === 'blunder' ? judgement.cell : undefined;
}

export function createMineReview(
  { solver }: Pick<MinePuzzle, 'solver'>,
  { replay, closed }: Review<MineTypes>,
  coach: Pick<Coach, 'explain'>,
): MineReview {
  const analysis = createAnalysis((options) => judgeLog({ solver }, replay.log, options), closed);
  const judgements = computed((): Judgements => {
    const state = analysis.state.value;
    return state.name === 'done' ? state.findings : new Map();
  });

  replay.seek(replay.length);
  analysis.start();

  return {
    analysis,
    judgements,
    async prove(position) {
      replay.seek(position);
      const judgement = judgements.peek().get(position);
      if (!judgement) return;
      const game = replay.stateAt(position);
      const target = provedCell(judgement);
      const proof = target === undefined ? undefined
        : await solver.run('hint', { ...viewOf(game), target }, { signal: closed, budgetMs: BUDGET_MS });
      if (closed.aborted || replay.position.peek() !== position) return;
      coach.explain({
        name: 'verdict', game, judgement, proof,
      });
    },
  };
}
