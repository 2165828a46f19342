// "The latest task wins": when a question is asked again, the answer to the earlier one is dropped.
// Each task gets an AbortSignal, and must check it before it uses its answer.
import { effect } from '@preact/signals-core';

export interface LatestTask {
  /** Cancels the task before, and gives the signal of a new one. */
  start: () => AbortSignal;
  cancel: () => void;
}

export function createLatestTask(): LatestTask {
  let running: AbortController | undefined;
  const cancel = (): void => running?.abort();
  return {
    cancel,
    start() {
      cancel();
      running = new AbortController();
      return running.signal;
    },
  };
}

/** An effect whose task is cancelled when it runs again or is disposed. Returns its disposer. */
export function abortableEffect(run: (cancelled: AbortSignal) => void): () => void {
  const task = createLatestTask();
  return effect(() => {
    run(task.start());
    return task.cancel;
  });
}
