// Judges the moves of a finished game: for its review, and for its row in a table of files.
import type { RunOptions } from '@igroteka/game-core/search/runner';
import { fold, type Phase } from '@igroteka/puzzle-kit/model/log';
import { type Analysis, createAnalysis, type Review } from '@igroteka/puzzle-kit/model/review';
import { computed, type ReadonlySignal } from '@preact/signals-core';
import { figuresOf, totalOf } from '../analysis/figures.ts';
import { viewOf } from '../analysis/slides.ts';
import {
  accuracyOf, openingsOf, rankRisks, type Risk, tally,
} from '../analysis/verdicts.ts';
import type { Recording } from '../formats/recording.ts';
import { unpackLayout } from '../rules/deal.ts';
import {
  type Log, type MineGame, type MineTypes, rules,
} from '../rules/game.ts';
import type { Judgement } from '../solver/types.ts';
import { BUDGET_MS, type Coach } from './coach.ts';
import type { MinePuzzle } from './puzzle.ts';

const ANALYSIS_MS = 12_000;

/** By the move's index in the log. */
type Judgements = ReadonlyMap<number, Judgement>;

/** Has the solver judge every opening of a game. */
async function judgeLog(
  { solver }: Pick<MinePuzzle, 'solver'>,
  log: Log,
  options: RunOptions,
): Promise<Judgements | undefined> {
  const { deal } = log;
  const openings = openingsOf(log);
  const game = { ...deal, layout: unpackLayout(deal, deal.layout ?? ''), openings };
  const found = await solver.run('judge', game, { ...options, budgetMs: ANALYSIS_MS });
  return found && new Map(found.map((each, at) => [openings[at].position, each]));
}

export interface MineReview {
  analysis: Analysis<Judgements>;
  /** Empty until the analysis is done. */
  judgements: ReadonlySignal<Judgements>;
  /** The worst first. */
  risks: ReadonlySignal<Risk[]>;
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

  const isLost = replay.stateAt(replay.length).phase === 'lost';
  const risks = computed(() => rankRisks(replay.log, isLost, judgements.value));

  function rankOf(position: number): [number, number] | undefined {
    const mistakes = risks.peek().filter(({ verdict }) => verdict !== 'forced');
    const index = mistakes.findIndex((risk) => risk.position === position);
    return index >= 0 && mistakes.length > 1 ? [index + 1, mistakes.length] : undefined;
  }

  replay.seek(replay.length);
  analysis.start();

  return {
    analysis,
    judgements,
    risks,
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
        name: 'verdict', game, judgement, proof, rank: rankOf(position),
      });
    },
  };
}

/** A board that nobody played has only its 3BV. */
interface Scorecard {
  phase: Phase;
  bbbv: number;
  ms?: number;
  /** Solved 3BV a second. */
  speed?: number;
  /** Solved 3BV to a hundred clicks. */
  efficiency?: number;
  /** A share, from 0 to 1. */
  accuracy?: number;
}

export async function scoreRecording(
  puzzle: Pick<MinePuzzle, 'solver'>,
  log: Recording,
  signal: AbortSignal,
): Promise<Scorecard> {
  const {
    phase, ms, bbbv, solved, clicks,
  } = figuresOf(log, fold(rules, log) as MineGame);
  if (phase === 'ready') return { phase, bbbv };
  const judgements = await judgeLog(puzzle, log, { signal });
  return {
    phase,
    bbbv,
    ms,
    speed: ms > 0 ? (solved * 1000) / ms : undefined,
    efficiency: (100 * solved) / Math.max(totalOf(clicks), 1),
    accuracy: judgements && accuracyOf(tally(judgements.values())),
  };
}
