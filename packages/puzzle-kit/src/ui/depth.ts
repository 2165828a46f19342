// The ways into all that loads when it is asked for: each joins a frame of the middle layer with
// the puzzle's own part of it.
import { lazily } from '@igroteka/ui-kit/page/lazy';
import type { LogOf } from '../model/puzzle-types.ts';
import type { AppTypes, PuzzleApp } from './definition.ts';
import type { School } from './lesson/school.ts';

function withBoth<Frame, Own>(
  frame: () => Promise<Frame>,
  own: () => Promise<Own>,
  use: (frame: Frame, own: Own) => unknown,
): void {
  lazily(() => Promise.all([frame(), own()]), (both) => use(...both));
}

/** Loads help for the current game. If another game has taken its place by then, it is dropped. */
export function withHelp<T extends AppTypes, Part>(
  { session }: PuzzleApp<T>,
  load: () => Promise<Part>,
  use: (part: Part) => unknown,
): void {
  const asking = session.id.peek();
  lazily(load, (part) => session.id.peek() === asking && use(part));
}

/** Of the game that is on show. */
export function showShare<T extends AppTypes>(app: PuzzleApp<T>): void {
  withBoth(() => import('./share/share.ts'), app.definition.exchange, ({ openShare }, { exchange }) => (
    openShare(app, exchange(app))
  ));
}

/** Without a log, of the current game. */
export function showReview<T extends AppTypes>(
  app: PuzzleApp<T>,
  log: LogOf<T> = app.currentGame.log.peek(),
): void {
  withBoth(() => import('./review/review.ts'), app.definition.review, ({ openReview }, { reviewer }) => (
    openReview(app, reviewer, log, () => showShare(app))
  ));
}

export function showRecords<T extends AppTypes>(app: PuzzleApp<T>): void {
  withBoth(() => import('./history/records.ts'), app.definition.history, ({ openRecords }, { history }) => (
    openRecords(app, history(app), (log) => showReview(app, log))
  ));
}

export function showStatistics<T extends AppTypes>(app: PuzzleApp<T>): void {
  withBoth(() => import('./history/statistics.ts'), app.definition.history, ({ openStatistics }, { history }) => (
    openStatistics(app, history(app), (log) => showReview(app, log))
  ));
}

/** With a date, it gives that day's result in place of today's. */
export function showDaily<T extends AppTypes>(app: PuzzleApp<T>, date?: string): void {
  withBoth(() => import('./history/daily.ts'), app.definition.history, ({ openDaily }, { history }) => (
    openDaily(app, history(app), date)
  ));
}

export function withSchool<T extends AppTypes>(app: PuzzleApp<T>, use: (school: School) => void) {
  if (app.definition.school) lazily(app.definition.school, ({ school }) => use(school(app)));
}

/** Without an input, it asks for one. */
export function showImport<T extends AppTypes>(app: PuzzleApp<T>, input?: File[] | string): void {
  withBoth(() => import('./open/open.ts'), app.definition.exchange, ({ openImport }, { exchange }) => (
    openImport({ app, exchange: exchange(app), review: (log) => showReview(app, log) }, input)
  ));
}
