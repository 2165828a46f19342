// Turns the losses and needless guesses of finished games into drills. It reads the archive, so a
// game costs nothing until its mistakes are wanted, and each game is searched once.
import { fold } from '@igroteka/puzzle-kit/model/log';
import type { Result } from '@igroteka/puzzle-kit/model/records';
import { openingsOf } from '../../analysis/verdicts.ts';
import { formatScene } from '../../formats/scene.ts';
import { unpackLayout } from '../../rules/deal.ts';
import { FLAG, type Log, rules } from '../../rules/game.ts';
import type { DrillScene } from '../../solver/school/drill.ts';
import { type Idea, IDEAS } from '../../solver/school/ideas.ts';
import type { MinePuzzle } from '../puzzle.ts';
import type { DrillBook } from './drill-book.ts';
import { withNewDrill } from './drills.ts';

/** One careless game must not fill the list. Its last mistakes count, as a loss is among them. */
const DRILLS_PER_GAME = 3;
const BUDGET = { budgetMs: 3000 };

type MistakeSource = Pick<MinePuzzle, 'currentGame' | 'solver'> & { drillBook: DrillBook };

/** Among the moves made after a time on the game's clock. Undefined if the solver failed. */
async function findDrillScenes({ solver }: MistakeSource, log: Log, after: number, inherited = 0) {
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
  const scenes = await Promise.all(latest.map(({ position, cell }) => {
    const cells = [...fold(rules, { deal, events: events.slice(0, position) })?.cells ?? []];
    return solver.run('drill', {
      ...deal,
      layout,
      cell,
      cells: cells.map((shown) => Math.max(shown, -1)),
      flags: [...cells.keys()].filter((each) => cells[each] === FLAG),
    }, BUDGET);
  }));
  return solver.hasFailed() ? undefined : scenes.filter((scene) => scene !== undefined);
}

function addDrills(
  drillBook: DrillBook,
  { id, ms, finishedAt }: Result,
  scenes: DrillScene[],
): void {
  let { drills, misses } = drillBook.value;
  for (const [scene, idea] of new Map(scenes.map((one) => [formatScene(one.scene), one.idea]))) {
    drills = withNewDrill(drills, scene, Math.min(finishedAt, Date.now()));
    misses = { ...misses, [idea]: (idea in misses ? misses[idea] : 0) + 1 };
  }
  drillBook.set({ drills, misses, searched: { ...drillBook.value.searched, [id]: ms } });
}

async function searchGame(
  source: MistakeSource,
  result: Result,
  readLog: () => Promise<Log | undefined>,
) {
  const { drillBook } = source;
  const searchedTo = (): number => (
    result.id in drillBook.value.searched ? drillBook.value.searched[result.id] : -1
  );
  const after = searchedTo();
  const log = after < result.ms && await readLog();
  const scenes = log && await findDrillScenes(source, log, after, result.inherited);
  // Another tab, or another call, may have been quicker.
  if (scenes && searchedTo() === after) addDrills(drillBook, result, scenes);
}

/** Searches the current game alone, which may not have reached the archive yet. */
export async function collectLoss(source: MistakeSource): Promise<void> {
  const [result, log] = [source.currentGame.result.peek(), source.currentGame.log.peek()];
  if (result) await searchGame(source, result, () => Promise.resolve(log));
}

export async function collectMistakes(source: MistakeSource): Promise<void> {
  const { currentGame: { archive }, drillBook, solver } = source;
  const [results, ids] = await Promise.all([archive.results(), archive.replayIds()]);
  const replayable = new Set(ids);
  await results.filter(({ id }) => replayable.has(id)).reduce(async (earlier, result, index) => {
    await earlier;
    if (index > 0 && solver.hasFailed()) return;
    await searchGame(source, result, () => archive.replay(result.id));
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
