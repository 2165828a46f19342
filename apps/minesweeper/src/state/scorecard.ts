// A recording in a few figures, the same that its review gives.
import { fold, type Phase } from '@igroteka/puzzle-kit/model/log';
import { totalOf } from '../analysis/clicks.ts';
import { figuresOf } from '../analysis/figures.ts';
import { accuracyOf, tally } from '../analysis/verdicts.ts';
import type { Recording } from '../formats/recording.ts';
import { type MineGame, rules } from '../rules/game.ts';
import { judgeLog } from './judgements.ts';
import type { MinePuzzle } from './puzzle.ts';

/** A board that nobody played has only its 3BV. */
export interface Scorecard {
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
