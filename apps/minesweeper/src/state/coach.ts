// Hints, and the verdict on a loss. The coach shows one topic at a time, a page at a time, and
// drops it as soon as the position changes, so that no stale answer is ever shown.
import { abortableEffect, createLatestTask } from '@igroteka/game-core/latest-task';
import { isOver } from '@igroteka/puzzle-kit/model/log';
import {
  batch, computed, effect, type ReadonlySignal, signal,
} from '@preact/signals-core';
import { cellsToOpen, mistakeAt, viewOf } from '../analysis/slides.ts';
import { FLAG, type MineGame } from '../rules/game.ts';
import { neighbours } from '../rules/grid.ts';
import type { DrillScene } from '../solver/school/drill.ts';
import type { Hint, Judgement } from '../solver/types.ts';
import type { MinePuzzle } from './puzzle.ts';

/** After this long, the solver answers with estimates. */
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
  /** A small board around the mine, if a safe cell could be proved near it. */
  drill?: DrillScene;
}

export type CoachTopic =
  | { name: 'none' | 'thinking' }
  /** The first move needs no solver. */
  | { name: 'opening', game: MineGame }
  | { name: 'hint', game: MineGame, hint: Hint }
  | { name: 'loss', loss: Loss }
  /** A move in a review. Of several mistakes, `rank` gives its place and their count. */
  | { name: 'verdict', game: MineGame, judgement: Judgement, proof?: Hint, rank?: [number, number] };

/** Always this one object, so that closing what is closed redraws nothing. */
const NO_TOPIC: CoachTopic = { name: 'none' };

export interface Coach {
  topic: ReadonlySignal<CoachTopic>;
  page: ReadonlySignal<number>;
  /** Set once a lost game is judged. */
  loss: ReadonlySignal<Loss | undefined>;
  askHint: () => Promise<void>;
  explain: (topic: CoachTopic) => void;
  turnTo: (page: number) => void;
  /** Closes the topic, and makes the moves that a hint has proved. */
  finish: () => void;
  close: () => void;
  /** The page of the current game's hint, also while a lesson covers it. */
  hintPage: () => number | undefined;
}

/** Changes whenever what can be proved does: so with an opening, but not with a flag. */
export function positionKeyOf(currentGame: MinePuzzle['currentGame']): ReadonlySignal<string> {
  return computed(() => {
    const { opened, phase } = currentGame.state.value;
    return `${currentGame.id.value} ${phase} ${opened}`;
  });
}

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
  { solver, currentGame }: MinePuzzle,
  cancelled: AbortSignal,
): Promise<Loss | undefined> {
  const { loss, minefield, deal } = currentGame.state.peek();
  const last = currentGame.log.peek().events.at(-1);
  if (!loss) return undefined;
  const { before, blasts } = loss;
  const view = viewOf(before);
  const options = { signal: cancelled, budgetMs: BUDGET_MS };
  const fatal = await solver.run('hint', { ...view, target: blasts[0] }, options);
  const best = fatal && await solver.run('hint', view, options);
  const odds = best && await solver.run('odds', view, options);
  const drill = odds && best.kind === 'safe'
    ? await solver.run('drill', mistakeAt(before, blasts[0]), options) : undefined;
  return odds && {
    drill,
    before,
    fatal,
    best,
    // A flag on a safe cell is shown as the wrong flag that it is.
    safe: [...before.cells.keys()].filter((cell) => before.cells[cell] < 0
      && before.cells[cell] !== FLAG && odds.chance[cell] === 0),
    culprits: (last?.kind === 'chord' ? neighbours(deal, last.value) : [])
      .filter((cell) => before.cells[cell] === FLAG && !minefield?.layout[cell]),
  };
}

export function createCoach(puzzle: MinePuzzle): Coach {
  const { currentGame, stage } = puzzle;
  const topic = signal<CoachTopic>(NO_TOPIC);
  const page = signal(0);
  const loss = signal<Loss | undefined>(undefined);
  const position = positionKeyOf(currentGame);
  const hintSearch = createLatestTask();

  function explain(next: CoachTopic, nextPage = 0): void {
    hintSearch.cancel();
    batch(() => {
      page.value = nextPage;
      topic.value = next;
    });
  }

  const close = (): void => explain(NO_TOPIC);

  currentGame.watchHelp(computed(() => topic.value.name === 'hint'));
  position.subscribe(close);
  // A topic belongs to its mode. It waits while that mode is covered, and comes back with it.
  const waiting: { topic: CoachTopic, page: number, position: string }[] = [];
  let depth = 0;
  const shown = computed(() => [stage.mode.value, stage.mode.value.replay?.value.position.value]);
  shown.subscribe(() => {
    const before = depth;
    depth = stage.bookmarks.peek().length + Number(stage.mode.peek().name !== 'play');
    if (depth > before) {
      waiting[before] = { topic: topic.peek(), page: page.peek(), position: position.peek() };
    }
    const kept = depth < before ? waiting.at(depth) : undefined;
    if (kept?.position !== position.peek() || kept.topic.name === 'thinking') close();
    else explain(kept.topic, kept.page);
  });
  effect(() => {
    const now = topic.value;
    const isFlagRemoved = now.name === 'hint' && isWrongFlag(now.game, now.hint)
      && !isWrongFlag(currentGame.state.value, now.hint);
    if (isFlagRemoved) close();
  });
  abortableEffect((cancelled) => {
    loss.value = undefined;
    if (currentGame.phase.value === 'lost' && position.value) {
      void judgeLoss(puzzle, cancelled).then((found) => {
        if (!cancelled.aborted) loss.value = found;
      });
    }
  });

  return {
    topic,
    page,
    loss,
    explain,
    close,
    hintPage() {
      const open = depth > 0 ? waiting.at(0) : { topic: topic.peek(), page: page.peek() };
      return open?.topic.name === 'hint' ? open.page : undefined;
    },
    turnTo(next) {
      page.value = next;
    },
    async askHint() {
      const game = currentGame.state.peek();
      if (topic.peek().name !== 'none' || isOver(game.phase)) return;
      if (game.phase === 'ready' && (!game.minefield || game.deal.start !== undefined)) {
        explain({ name: 'opening', game });
        return;
      }
      explain({ name: 'thinking' });
      const cancelled = hintSearch.start();
      const hint = await findHint(puzzle, game, cancelled);
      if (cancelled.aborted) return;
      explain(hint ? { name: 'hint', game: currentGame.state.peek(), hint } : NO_TOPIC);
    },
    finish() {
      const done = topic.peek();
      close();
      if (done.name !== 'hint') return;
      if (isWrongFlag(done.game, done.hint)) currentGame.play('unmark', done.hint.cell);
      else {
        batch(() => cellsToOpen(done.hint).forEach((cell) => {
          currentGame.play('unmark', cell);
          currentGame.play('open', cell);
        }));
      }
    },
  };
}
