import type { RunOptions } from '@igroteka/game-core/search/runner';
import { openingsOf } from '../analysis/verdicts.ts';
import { unpackLayout } from '../rules/deal.ts';
import type { Log } from '../rules/game.ts';
import type { Judgement } from '../solver/types.ts';
import type { MinePuzzle } from './puzzle.ts';

const ANALYSIS_MS = 12_000;

/** By place in the log. */
export type Judgements = ReadonlyMap<number, Judgement>;

/** Has the solver judge every opening of a game. */
export async function judgeLog(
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
