// A pausable timer. It subtracts readings of a monotonic clock and never counts ticks, so a
// throttled tab or a changed system time cannot bend it.
import { signal, type ReadonlySignal } from '@preact/signals-core';

export interface Timer {
  /** Whole seconds, for display. It wakes once a second, and only while running. */
  seconds: ReadonlySignal<number>;
  elapsed: () => number;
  set: (ms: number) => void;
  run: (running: boolean) => void;
}

export function createTimer(now: () => number = () => performance.now()): Timer {
  const seconds = signal(0);
  let banked = 0;
  let since: number | undefined;
  let wake: ReturnType<typeof setTimeout> | undefined;

  const elapsed = (): number => Math.floor(banked + (since === undefined ? 0 : now() - since));

  function show(): void {
    clearTimeout(wake);
    const ms = elapsed();
    if (since !== undefined) wake = setTimeout(show, 1000 - (ms % 1000));
    seconds.value = Math.floor(ms / 1000);
  }

  return {
    seconds,
    elapsed,
    set(ms) {
      banked = ms;
      if (since !== undefined) since = now();
      show();
    },
    run(running) {
      if (running === (since !== undefined)) return;
      banked = elapsed();
      since = running ? now() : undefined;
      show();
    },
  };
}
