// Turns the losses and needless guesses of finished games into drills. It reads the archive, so a
// game costs nothing until its mistakes are wanted, and each game is searched once.
import { fold } from '@igroteka/puzzle-kit/model/log';
import type { Result } from '@igroteka/puzzle-kit/model/records';
import { openingsOf } from '../../analysis/verdicts.ts';
import { formatScene } from '../../formats/scene.ts';
import { unpackLayout } from '../../rules/deal.ts';
import { FLAG, type Log, rules } from '../../rules/game.ts';
import type { Cutting } from '../../solver/school/drill.ts';
import { type Idea, IDEAS } from '../../solver/school/ideas.ts';
import type { MinePuzzle } from '../puzzle.ts';
import type { DrillBook } from './drill-book.ts';
import { withNew } from './schedule.ts';

/** One careless game must not fill the book. Its last mistakes count, as a loss is among them. */
const DRILLS_PER_GAME = 3;
const BUDGET = { budgetMs: 3000 };

type Workshop = Pick<MinePuzzle, 'session' | 'solver'> & { drillBook: DrillBook };

/** Of the game's own moves, made after a time on its clock. Undefined if the solver failed. */
async function cutMistakes({ solver }: Workshop, log: Log, after: number, inherited = 0) {
  const { deal, events } = log;
  const layout = [...unpackLayout(deal, deal.layout ?? '')];
  const openings = openingsOf(log);
  const judgements = await solver.run('judge', { ...deal, layout, openings }, BUDGET);
  const mistakes = judgements?.flatMap((judgement, index) => {
    const { position } = openings[index];
    const isMistake = index > 0 && (judgement.verdict === 'needless' || judgement.verdict === 'blunder');
    const isNew = position >= inherited && events[position].at > after;
    return isMistake && isNew && judgement.bestChance === 0
      ? { position, cell: judgement.cell } : [];
  });
  const latest = mistakes?.slice(-DRILLS_PER_GAME) ?? [];
  const cuttings = await Promise.all(latest.map(({ position, cell }) => {
    const cells = [...fold(rules, { deal, events: events.slice(0, position) })?.cells ?? []];
    return solver.run('drill', {
      ...deal,
      layout,
      cell,
      cells: cells.map((shown) => Math.max(shown, -1)),
      flags: [...cells.keys()].filter((each) => cells[each] === FLAG),
    }, BUDGET);
  }));
  return solver.hasFailed() ? undefined : cuttings.filter((cutting) => cutting !== undefined);
}

function file(drillBook: DrillBook, { id, ms, finishedAt }: Result, cuttings: Cutting[]): void {
  let { drills, misses } = drillBook.value;
  for (const [scene, idea] of new Map(cuttings.map((cut) => [formatScene(cut.scene), cut.idea]))) {
    drills = withNew(drills, scene, Math.min(finishedAt, Date.now()));
    misses = { ...misses, [idea]: (idea in misses ? misses[idea] : 0) + 1 };
  }
  drillBook.set({ drills, misses, searched: { ...drillBook.value.searched, [id]: ms } });
}

async function search(workshop: Workshop, result: Result, readLog: () => Promise<Log | undefined>) {
  const { drillBook } = workshop;
  const searchedTo = (): number => (
    result.id in drillBook.value.searched ? drillBook.value.searched[result.id] : -1
  );
  const after = searchedTo();
  const log = after < result.ms && await readLog();
  const cuttings = log && await cutMistakes(workshop, log, after, result.inherited);
  // Another tab, or another call, may have been quicker.
  if (cuttings && searchedTo() === after) file(drillBook, result, cuttings);
}

/** Of the current game alone, which may not have reached the archive yet. */
export async function collectLoss(workshop: Workshop): Promise<void> {
  const [result, log] = [workshop.session.result.peek(), workshop.session.log.peek()];
  if (result) await search(workshop, result, () => Promise.resolve(log));
}

export async function collectMistakes(workshop: Workshop): Promise<void> {
  const { session: { archive }, drillBook, solver } = workshop;
  const [results, ids] = await Promise.all([archive.results(), archive.replayIds()]);
  const replayable = new Set(ids);
  await results.filter(({ id }) => replayable.has(id)).reduce(async (earlier, result, index) => {
    await earlier;
    if (index > 0 && solver.hasFailed()) return;
    await search(workshop, result, () => archive.replay(result.id));
  }, Promise.resolve());

  const gone = new Set(results.map(({ id }) => id).filter((id) => !replayable.has(id)));
  const searched = Object.entries(drillBook.value.searched);
  const kept = searched.filter(([id]) => !gone.has(id));
  if (kept.length < searched.length) drillBook.set({ searched: Object.fromEntries(kept) });
}

/** The ideas that were missed at all, the most missed first. */
export const mostMissed = ({ value: { misses } }: DrillBook): { idea: Idea, count: number }[] => (
  IDEAS.filter((idea) => idea in misses).map((idea) => ({ idea, count: misses[idea] }))
    .sort((a, b) => b.count - a.count)
);
