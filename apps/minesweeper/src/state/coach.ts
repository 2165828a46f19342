// Hints, and the verdict on a loss. The coach speaks on one topic at a time, a page at a time, and
// drops it as soon as the position is another, so that no stale answer is ever shown.
import { isOver } from '@igroteka/puzzle-kit/model/log';
import {
  batch, computed, effect, type ReadonlySignal, signal,
} from '@preact/signals-core';
import { cellsToOpen, viewOf } from '../analysis/slides.ts';
import { FLAG, type MineGame } from '../rules/game.ts';
import { neighbours } from '../rules/grid.ts';
import type { Hint, Judgement } from '../solver/types.ts';
import type { MinePuzzle } from './puzzle.ts';

/** Past this, the solver answers with estimates. */
export const BUDGET_MS = 3000;

/** What could be known just before the losing move. */
export interface Loss {
  before: MineGame;
  /** About the mine that went off, and about the best move that there was. */
  fatal: Hint;
  best: Hint;
  safe: number[];
  /** The wrong flags that made a chord open the mine. */
  culprits: number[];
}

export type Topic =
  | { name: 'none' | 'thinking' }
  /** The first move needs no solver. */
  | { name: 'opening', game: MineGame }
  | { name: 'hint', game: MineGame, hint: Hint }
  | { name: 'loss', loss: Loss }
  /** A move in a review. */
  | { name: 'verdict', game: MineGame, judgement: Judgement, proof?: Hint };

export interface Coach {
  topic: ReadonlySignal<Topic>;
  page: ReadonlySignal<number>;
  /** Set once a lost game is judged. */
  loss: ReadonlySignal<Loss | undefined>;
  askHint: () => Promise<void>;
  explain: (topic: Topic) => void;
  turnTo: (page: number) => void;
  /** Closes the topic, and makes the moves that a hint has proved. */
  finish: () => void;
  close: () => void;
}

/** Changes whenever what can be proved does: so with an opening, but not with a flag. */
export const positionOf = ({ session }: MinePuzzle): ReadonlySignal<string> => computed(() => {
  const { opened, phase } = session.state.value;
  return `${session.id.value} ${phase} ${opened}`;
});

const isWrongFlag = ({ cells }: MineGame, { kind, cell }: Hint): boolean => (
  kind === 'safe' && cells[cell] === FLAG
);

/** A flag that is provably wrong comes before any other advice. */
async function findHint({ solver }: MinePuzzle, game: MineGame, cancelled: AbortSignal) {
  const view = viewOf(game);
  const options = { signal: cancelled, budgetMs: BUDGET_MS };
  const odds = game.flags > 0 ? await solver.run('odds', view, options) : undefined;
  const wrong = game.cells.findIndex((shown, cell) => shown === FLAG && odds?.chance[cell] === 0);
  return solver.run('hint', wrong < 0 ? view : { ...view, target: wrong }, options);
}

async function judgeLoss(
  { solver, session }: MinePuzzle,
  cancelled: AbortSignal,
): Promise<Loss | undefined> {
  const { loss, ground, deal } = session.state.peek();
  const last = session.log.peek().events.at(-1);
  if (!loss) return undefined;
  const { before, blasts } = loss;
  const view = viewOf(before);
  const options = { signal: cancelled, budgetMs: BUDGET_MS };
  const fatal = await solver.run('hint', { ...view, target: blasts[0] }, options);
  const best = fatal && await solver.run('hint', view, options);
  const odds = best && await solver.run('odds', view, options);
  return odds && {
    before,
    fatal,
    best,
    // A flag on a safe cell is shown as the wrong flag that it is.
    safe: [...before.cells.keys()].filter((cell) => before.cells[cell] < 0
      && before.cells[cell] !== FLAG && odds.chance[cell] === 0),
    culprits: (last?.kind === 'chord' ? neighbours(deal, last.value) : [])
      .filter((cell) => before.cells[cell] === FLAG && !ground?.layout[cell]),
  };
}

export function createCoach(puzzle: MinePuzzle): Coach {
  const { session, stage } = puzzle;
  const topic = signal<Topic>({ name: 'none' });
  const page = signal(0);
  const loss = signal<Loss | undefined>(undefined);
  const position = positionOf(puzzle);
  let thinking: AbortController | undefined;

  function explain(next: Topic): void {
    thinking?.abort();
    batch(() => {
      page.value = 0;
      topic.value = next;
    });
  }

  const close = (): void => explain({ name: 'none' });

  position.subscribe(close);
  stage.mode.subscribe(close);
  computed(() => stage.mode.value.replay?.value.position.value).subscribe(close);
  effect(() => {
    const now = topic.value;
    const isHeeded = now.name === 'hint' && isWrongFlag(now.game, now.hint)
      && !isWrongFlag(session.state.value, now.hint);
    if (isHeeded) close();
  });
  effect(() => {
    const judging = new AbortController();
    loss.value = undefined;
    if (session.phase.value === 'lost' && position.value) {
      void judgeLoss(puzzle, judging.signal).then((found) => {
        if (!judging.signal.aborted) loss.value = found;
      });
    }
    return () => judging.abort();
  });

  return {
    topic,
    page,
    loss,
    explain,
    close,
    turnTo(next) {
      page.value = next;
    },
    async askHint() {
      const game = session.state.peek();
      if (topic.peek().name !== 'none' || isOver(game.phase)) return;
      if (game.phase === 'ready' && (!game.ground || game.deal.start !== undefined)) {
        explain({ name: 'opening', game });
        return;
      }
      explain({ name: 'thinking' });
      thinking = new AbortController();
      const { signal: cancelled } = thinking;
      const hint = await findHint(puzzle, game, cancelled);
      if (cancelled.aborted) return;
      if (hint) session.unrank('help');
      explain(hint ? { name: 'hint', game: session.state.peek(), hint } : { name: 'none' });
    },
    finish() {
      const done = topic.peek();
      close();
      if (done.name !== 'hint') return;
      if (isWrongFlag(done.game, done.hint)) session.play('unmark', done.hint.cell);
      else {
        batch(() => cellsToOpen(done.hint).forEach((cell) => {
          session.play('unmark', cell);
          session.play('open', cell);
        }));
      }
    },
  };
}
