// What could be known just before a move: whether its cell was provably a mine, and what was safe.
import { button } from '@igroteka/ui-kit/controls';
import { nothing } from 'lit-html';
import type { MineGame } from '../../rules/game.ts';
import type { Hint } from '../../solver/types.ts';
import { viewOf } from '../../analysis/slides.ts';
import { coachText } from '../../text/coach.ts';
import type { App } from '../app.ts';
import { BUDGET_MS, untilNextPosition } from './ask.ts';
import { formatChance } from './chance.ts';
import { teach } from './lesson.ts';
import { marked, proofPages } from './pages.ts';

function verdictOf(fatal: Hint, best: Hint, safeCells: number): string {
  const words = coachText.value;
  const chance = formatChance(fatal.chance, fatal.exact);
  const unproved = fatal.exact ? words.unlucky(chance) : words.unknown(chance);
  const nothingSafe = best.exact ? words.noneSafe : '';
  return [
    fatal.kind === 'mine' ? words.provable : unproved,
    safeCells > 0 ? words.wereSafe(safeCells) : nothingSafe,
    [...fatal.steps, ...best.steps].some((step) => step.usesMineCount) ? words.byCount : '',
  ].join(' ').trim();
}

export async function judgeLoss(app: App): Promise<void> {
  const { session, solver, board: { layers } } = app;
  const { loss, cells } = session.state.peek();
  if (!loss) return;
  const signal = untilNextPosition(session);
  signal.addEventListener('abort', () => {
    layers.verdict.value = undefined;
    layers.lesson.value = undefined;
  });

  const past: MineGame = loss.before;
  const view = viewOf(past);
  const options = { signal, budgetMs: BUDGET_MS };
  const fatal = await solver.run('hint', { ...view, target: loss.blasts[0] }, options);
  const best = fatal && await solver.run('hint', view, options);
  const odds = best && await solver.run('odds', view, options);
  if (!odds || signal.aborted) return;

  const safe = [...cells.keys()].filter((cell) => past.cells[cell] < 0 && odds.chance[cell] === 0);
  const write = () => [fatal, best].flatMap(({ steps }) => proofPages(past, steps));
  layers.verdict.value = {
    notes: () => new Map(marked(safe, { mark: 'safe', label: coachText.value.notes.safe })),
    summary: () => verdictOf(fatal, best, safe.length),
    card: () => (fatal.steps.length + best.steps.length > 0
      ? button({ label: coachText.value.why, onClick: () => teach(app, { write, past }) })
      : nothing),
  };
}
