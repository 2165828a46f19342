// A game under review: its replay, and the analysis that the puzzle's solver makes of it.
import { createLatestTask } from '@igroteka/game-core/latest-task';
import type { RunOptions } from '@igroteka/game-core/search/runner';
import { signal, type ReadonlySignal, type Signal } from '@preact/signals-core';
import { isOver } from './log.ts';
import type { LogOf, PuzzleTypes, RulesOf } from './puzzle-types.ts';
import { createReplay, type Replay } from './replay.ts';
import { createUnsavedSession, type Session } from './session.ts';

export type ReplayOf<T extends PuzzleTypes> = Replay<T['state'], LogOf<T>>;

/** A log that was read from a file knows the file's name. */
export type NamedLog<T extends PuzzleTypes> = LogOf<T> & { fileName?: string };

export interface Review<T extends PuzzleTypes> {
  /** The whole game, as the menu and the level's name see it. */
  session: Session<T>;
  replay: ReplayOf<T>;
  /** The replay on the board: the game's, unless the puzzle shows a side line. */
  shown: Signal<ReplayOf<T>>;
  closed: AbortSignal;
  /** The moves up to the position on the board; at the end of a game, up to its last move. */
  playedSoFar: () => LogOf<T>;
  close: () => void;
}

export function createReview<T extends PuzzleTypes>(rules: RulesOf<T>, log: LogOf<T>): Review<T> {
  const session = createUnsavedSession(rules, log);
  const replay = createReplay(rules, log);
  const shown = signal(replay);
  const closing = new AbortController();
  // Nobody plays on in a review, so the clock of an unfinished game must not run.
  session.close();

  return {
    session,
    replay,
    shown,
    closed: closing.signal,
    playedSoFar() {
      const { log: { deal, events }, position, state } = shown.peek();
      const count = position.peek() - Number(isOver(rules.phase(state.peek())));
      // Why that game was unranked does not matter to the one that begins here.
      return { deal, events: events.slice(0, count).filter(({ kind }) => kind !== 'assist') };
    },
    close() {
      closing.abort();
      replay.play(false);
      shown.peek().play(false);
    },
  };
}

export type AnalysisState<Findings> =
  /** Not begun, cancelled or failed. */
  | { name: 'idle' }
  | { name: 'running'; progress: number }
  | { name: 'done'; findings: Findings };

export interface Analysis<Findings> {
  state: ReadonlySignal<AnalysisState<Findings>>;
  start: () => void;
  cancel: () => void;
}

export function createAnalysis<Findings>(
  search: (options: RunOptions) => Promise<Findings | undefined>,
  closed: AbortSignal,
): Analysis<Findings> {
  const state = signal<AnalysisState<Findings>>({ name: 'idle' });
  const task = createLatestTask();

  function cancel(): void {
    task.cancel();
    if (state.peek().name === 'running') state.value = { name: 'idle' };
  }

  async function start(): Promise<void> {
    const cancelled = task.start();
    const onProgress = (progress: number): void => { state.value = { name: 'running', progress }; };
    onProgress(0);
    const findings = await search({ signal: cancelled, onProgress });
    if (!cancelled.aborted) state.value = findings === undefined ? { name: 'idle' } : { name: 'done', findings };
  }

  closed.addEventListener('abort', cancel);
  return { state, cancel, start: () => { void start(); } };
}
