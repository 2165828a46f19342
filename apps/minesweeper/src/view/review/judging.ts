// The verdict on each opening of a replay, and the proof behind it.
import type { Replay } from '@igroteka/puzzle-kit/model/replay';
import type { Mark } from '@igroteka/puzzle-kit/ui/review/player';
import { type ReadonlySignal, signal } from '@preact/signals-core';
import { unpackLayout } from '../../rules/deal.ts';
import type { MineGame, Log } from '../../rules/game.ts';
import type { Judgement } from '../../solver/types.ts';
import { openingsOf, type Verdict } from '../../analysis/verdicts.ts';
import { viewOf } from '../../analysis/slides.ts';
import { coachText } from '../../text/coach.ts';
import { reviewText } from '../../text/review.ts';
import type { App } from '../app.ts';
import { BUDGET_MS } from '../coach/ask.ts';
import { formatChance, percentOf } from '../coach/chance.ts';
import { teach } from '../coach/lesson.ts';
import { type Marked, type ProofPage, proofPages } from '../coach/pages.ts';

const ANALYSIS_MS = 12_000;

export const SIGNS: Record<Verdict, Pick<Mark, 'sign' | 'tone'>> = {
  safe: { sign: '✓', tone: 'plain' },
  blunder: { sign: '!', tone: 'bad' },
  needless: { sign: '?', tone: 'warning' },
  forced: { sign: '%', tone: 'plain' },
  undecided: { sign: '…', tone: 'plain' },
};

export interface Judging {
  /** By place in the log. Undefined until the analysis is done. */
  judgements: ReadonlySignal<ReadonlyMap<number, Judgement> | undefined>;
  /** Undefined while no analysis runs. */
  progress: ReadonlySignal<number | undefined>;
  start: () => void;
  cancel: () => void;
  /** Goes to a move, and shows why it got its verdict. */
  prove: (position: number) => void;
}

export function reasonOf(judgement: Judgement): string {
  const { reasons } = reviewText.value;
  if (judgement.verdict === 'undecided') return reasons.undecided();
  const { verdict, chance, bestChance } = judgement;
  return reasons[verdict](formatChance(chance), formatChance(bestChance));
}

function verdictPage(judgement: Judgement): ProofPage {
  const page = { title: reviewText.value.verdicts[judgement.verdict], body: reasonOf(judgement) };
  if (judgement.verdict === 'undecided') return page;
  const noteOf = (cell: number, mark: 'guess' | 'last', chance: number): Marked => [cell, {
    mark, odds: mark === 'last' ? percentOf(chance) : undefined, text: String(percentOf(chance)), label: coachText.value.chance(formatChance(chance)),
  }];
  const notes = [
    noteOf(judgement.bestCell, 'guess', judgement.bestChance),
    noteOf(judgement.cell, 'last', judgement.chance),
  ];
  return { ...page, notes };
}

function provedCell(judgement: Judgement): number | undefined {
  if (judgement.verdict === 'needless') return judgement.bestCell;
  return judgement.verdict === 'safe' || judgement.verdict === 'blunder' ? judgement.cell : undefined;
}

export function createJudging(
  app: App,
  log: Log,
  replay: Replay<MineGame>,
  left: AbortSignal,
): Judging {
  const judgements = signal<ReadonlyMap<number, Judgement> | undefined>(undefined);
  const progress = signal<number | undefined>(undefined);
  let analysis = new AbortController();
  left.addEventListener('abort', () => analysis.abort());

  async function analyse(): Promise<void> {
    const { deal } = log;
    const openings = openingsOf(log);
    analysis = new AbortController();
    progress.value = 0;
    const found = await app.solver.run('judge', { ...deal, layout: unpackLayout(deal, deal.layout ?? ''), openings }, {
      signal: analysis.signal,
      budgetMs: ANALYSIS_MS,
      onProgress: (share) => { progress.value = share; },
    });
    judgements.value = found && new Map(found.map((each, at) => [openings[at].position, each]));
    progress.value = undefined;
  }

  async function prove(position: number): Promise<void> {
    replay.seek(position);
    const judgement = judgements.peek()?.get(position);
    if (!judgement) return;
    const past = replay.stateAt(position);
    const target = provedCell(judgement);
    const proof = target === undefined ? undefined
      : await app.solver.run('hint', { ...viewOf(past), target }, { signal: left, budgetMs: BUDGET_MS });
    if (left.aborted || replay.position.peek() !== position) return;
    const write = () => [verdictPage(judgement), ...proofPages(past, proof?.steps ?? [])];
    teach(app, { past, write });
  }

  return {
    judgements,
    progress,
    start: () => { void analyse(); },
    cancel: () => analysis.abort(),
    prove: (position) => { void prove(position); },
  };
}
