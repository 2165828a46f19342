// What a speed player's figures are worked out from. Each function gives the way to stop it.
import { effect } from '@preact/signals-core';
import type { CurrentGame } from './current-game.ts';
import type { PuzzleTypes } from './puzzle-types.ts';
import type { Result } from './records.ts';

/** Often enough to look continuous, and not a round number, so that every digit moves. */
const TICK_MS = 47;

/** Reports the exact time of the current game. It ticks only while the clock runs. */
export function followClock<T extends PuzzleTypes>(
  session: CurrentGame<T>,
  report: (ms: number) => void,
): () => void {
  const read = (): void => report(session.elapsed());
  return effect(() => {
    const isRunning = session.phase.value === 'playing' && !session.paused.value;
    const ticking = isRunning ? setInterval(read, TICK_MS) : undefined;
    // One stopped game may take the place of another.
    if (session.id.value) read();
    return () => clearInterval(ticking);
  });
}

/** Reports all results, oldest first, with a game's own among them from the moment that it ends. */
export function followResults<T extends PuzzleTypes>(
  session: CurrentGame<T>,
  report: (results: readonly Result[]) => void,
): () => void {
  let known: readonly Result[] = [];
  /** A quick hand starts the next game before the archive has taken the last. */
  let latest: Result | undefined;

  function take(results: readonly Result[]): void {
    const last = latest;
    // A loss that was taken back ends again, under the same id.
    known = results.map((result) => (result.id === last?.id ? last : result));
    if (last && !known.includes(last)) known = [...known, last];
    report(known);
  }

  const stopEnds = session.result.subscribe((result) => {
    if (!result) return;
    latest = result;
    take(known);
  });
  // Another tab or a backup may have added games, so each new game reads the archive again.
  const stopReading = effect(() => {
    let isWanted = Boolean(session.id.value);
    void session.archive.results().then((results) => isWanted && take(results));
    return () => { isWanted = false; };
  });
  return () => {
    stopEnds();
    stopReading();
  };
}
