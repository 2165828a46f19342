// Moves that are made for the player on a timer: by «Собрать», and by the teacher.
import { computed, effect, untracked } from '@preact/signals-core';

interface AutoplayOptions {
  /** These two may read signals. */
  isRunning: () => boolean;
  stepMs: () => number;
  /** Whether the first move is made without waiting for a step. */
  startsAtOnce?: () => boolean;
  nextMove: () => void;
}

export interface Autoplay {
  /** True during a move of its own, so that an effect can tell that from the player's. */
  isMoving: () => boolean;
  /** Makes one move, outside the timer, that counts as its own. */
  makeMove: (move: () => void) => void;
  close: () => void;
}

export function createAutoplay(options: AutoplayOptions): Autoplay {
  const isRunning = computed(options.isRunning);
  let isMoving = false;

  function makeMove(move: () => void): void {
    isMoving = true;
    move();
    isMoving = false;
  }

  const close = effect(() => {
    if (!isRunning.value) return undefined;
    const step = (): void => makeMove(options.nextMove);
    const interval = setInterval(step, options.stepMs());
    const first = untracked(() => options.startsAtOnce?.()) ? setTimeout(step) : undefined;
    return () => {
      clearInterval(interval);
      clearTimeout(first);
    };
  });

  return { isMoving: () => isMoving, makeMove, close };
}
