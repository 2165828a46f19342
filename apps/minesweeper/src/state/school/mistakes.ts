// Turns the losses and needless guesses of finished games into drills. It reads the archive, so a
// game costs nothing until its mistakes are wanted, and each game is searched once.
import { createRandom } from '@igroteka/game-core/random';
import { fold } from '@igroteka/puzzle-kit/model/log';
import type { Result } from '@igroteka/puzzle-kit/model/records';
import { mistakeAt } from '../../analysis/slides.ts';
import { openingsOf } from '../../analysis/verdicts.ts';
import { formatScene } from '../../formats/scene.ts';
import { unpackLayout } from '../../rules/deal.ts';
import { type Log, rules } from '../../rules/game.ts';
import { type Idea, IDEAS } from '../../solver/school/ideas.ts';
import type { MinePuzzle } from '../puzzle.ts';
import type { DrillSlot, DrillRecord } from './drill-slot.ts';
import { changeDrills, readDrills, withNewDrill } from './drills.ts';

/** One careless game must not fill the list. Its last mistakes count, as a loss is among them. */
const DRILLS_PER_GAME = 3;
const BUDGET = { budgetMs: 3000 };

type MistakeSource = Pick<MinePuzzle, 'currentGame' | 'solver'> & { drillSlot: DrillSlot };

interface Mistake {
  /** `<idea>:<id>`. The id follows from the move, so it is the same in any copy of the game. */
  key: string;
  scene: string;
}

const idOf = ({ deal, events }: Log, position: number): string => (
  createRandom([deal.layout, position, events[position].at].join()).below(2 ** 32).toString(36)
);

/** Among the moves made after a time on the game's clock. Undefined if the solver failed. */
async function findMistakes({ solver }: MistakeSource, log: Log, after: number, inherited = 0) {
  const { deal, events } = log;
  const layout = [...unpackLayout(deal, deal.layout ?? '')];
  const openings = openingsOf(log);
  const judgements = await solver.run('judge', { ...deal, layout, openings }, BUDGET);
  const mistakes = judgements?.flatMap((judgement, index) => {
    const { position, dug } = openings[index];
    const isMistake = index > 0 && (judgement.verdict === 'needless' || judgement.verdict === 'blunder');
    const isNew = position >= inherited && events[position].at > after;
    return isMistake && isNew && judgement.bestChance === 0
      ? { position, cell: dug.find((cell) => layout[cell]) ?? judgement.cell } : [];
  });
  const latest = mistakes?.slice(-DRILLS_PER_GAME) ?? [];
  const found = await Promise.all(latest.map(async ({ position, cell }): Promise<Mistake[]> => {
    const before = fold(rules, { deal, events: events.slice(0, position) });
    const drill = before && await solver.run('drill', mistakeAt(before, cell), BUDGET);
    return drill ? [{ key: `${drill.idea}:${idOf(log, position)}`, scene: formatScene(drill.scene) }] : [];
  }));
  return solver.hasFailed() ? undefined : found.flat();
}

/** A known mistake changes nothing: another tab has found it, or an earlier ending of the game. */
export function withMistakes(
  { drills, misses, searched }: DrillRecord,
  { id, ms, finishedAt }: Result,
  found: Mistake[],
): Partial<DrillRecord> {
  const fresh = found.filter(({ key, scene }, index) => (
    !(key in misses) && index === found.findIndex((other) => other.scene === scene)
  ));
  const now = Math.min(finishedAt, Date.now());
  return {
    drills: fresh.reduce((all, { scene }) => withNewDrill(all, scene, now), drills),
    misses: { ...misses, ...Object.fromEntries(fresh.map(({ key }) => [key, 1])) },
    searched: { ...searched, [id]: ms },
  };
}

async function searchGame(
  source: MistakeSource,
  result: Result,
  readLog: () => Promise<Log | undefined>,
) {
  const { drillSlot } = source;
  const { searched } = readDrills(drillSlot);
  // A game that ends again, after its loss was taken back, is searched from that loss on.
  const known = [result.id, result.replaces].find((id) => id !== undefined && id in searched);
  const after = known === undefined ? -1 : searched[known];
  const log = after < result.ms && await readLog();
  const found = log && await findMistakes(source, log, after, result.inherited);
  if (found) changeDrills(drillSlot, (record) => withMistakes(record, result, found));
}

/** Searches the current game alone, which may not have reached the archive yet. */
export async function collectLoss(source: MistakeSource): Promise<void> {
  const [result, log] = [source.currentGame.result.peek(), source.currentGame.log.peek()];
  if (result) await searchGame(source, result, () => Promise.resolve(log));
}

export async function collectMistakes(source: MistakeSource): Promise<void> {
  const { currentGame: { archive }, drillSlot, solver } = source;
  const [results, ids] = await Promise.all([archive.results(), archive.replayIds()]);
  const replayable = new Set(ids);
  await results.filter(({ id }) => replayable.has(id)).reduce(async (earlier, result, index) => {
    await earlier;
    if (index > 0 && solver.hasFailed()) return;
    await searchGame(source, result, () => archive.replay(result.id));
  }, Promise.resolve());

  const gone = new Set(results.map(({ id }) => id).filter((id) => !replayable.has(id)));
  if (!Object.keys(readDrills(drillSlot).searched).some((id) => gone.has(id))) return;
  changeDrills(drillSlot, ({ searched }) => (
    { searched: Object.fromEntries(Object.entries(searched).filter(([id]) => !gone.has(id))) }
  ));
}

const timesMissed = ({ misses }: DrillRecord, idea: Idea): number => Object.entries(misses)
  .reduce((sum, [key, count]) => (key.split(':')[0] === idea ? sum + count : sum), 0);

/** The ideas that were missed at all, the most missed first. */
export const mostMissed = (slot: DrillSlot): { idea: Idea, count: number }[] => (
  IDEAS.map((idea) => ({ idea, count: timesMissed(readDrills(slot), idea) }))
    .filter(({ count }) => count > 0).sort((a, b) => b.count - a.count)
);
