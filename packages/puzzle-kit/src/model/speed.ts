// The live clock and the results behind the speed statistics. Each `follow` function returns a
// function that stops it.
import { createLatestTask } from '@igroteka/game-core/latest-task';
import { computed, effect } from '@preact/signals-core';
import type { CurrentGameStatus } from './current-game.ts';
import type { Result } from './records.ts';
import type { GameStatus } from './session.ts';

/** Often enough to look continuous, and not a round number, so that every digit moves. */
const TICK_MS = 47;

/** Reports the exact time of a game. It ticks only while the clock runs. */
export function followClock(game: GameStatus, report: (ms: number) => void): () => void {
  const read = (): void => report(game.elapsed());
  return effect(() => {
    const isRunning = game.phase.value === 'playing' && !game.paused.value;
    const ticking = isRunning ? setInterval(read, TICK_MS) : undefined;
    // One stopped game may take the place of another.
    if (game.id.value) read();
    return () => clearInterval(ticking);
  });
}

/** Reports all results, oldest first, whenever a game ends or begins. */
export function followResults(
  { id, result, archive }: CurrentGameStatus,
  report: (results: readonly Result[]) => void,
): () => void {
  // Another tab or a backup may have added games, so each new game reads the archive again.
  const game = computed(() => ({ id: id.value, result: result.value }));
  const reading = createLatestTask();
  const unsubscribe = game.subscribe(() => {
    const cancelled = reading.start();
    void archive.results().then((results) => cancelled.aborted || report(results));
  });
  return () => {
    unsubscribe();
    reading.cancel();
  };
}

/** A break this long ends a sitting. */
const BREAK_MS = 3_600_000;

/**
 * A sitting is the latest results with no long break among or after them, oldest first. It is
 * worked out from the results, so it needs no save and outlives a reload.
 */
export function sittingOf(results: readonly Result[], now: number, since = 0): Result[] {
  const lastBefore = results.findLastIndex(({ finishedAt }, index) => {
    const next = results.at(index + 1);
    const resumedAt = next ? next.finishedAt - next.ms : now;
    return finishedAt <= since || resumedAt - finishedAt >= BREAK_MS;
  });
  return results.slice(lastBefore + 1);
}
