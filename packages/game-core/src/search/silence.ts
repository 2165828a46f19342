// Tells how long a worker has been silent. A working search reports many times a second.

export type Delay = 'none' | 'slow' | 'stuck';

const SLOW_MS = 1000;
const STUCK_MS = 8000;

export interface SilenceWatch {
  /** Starts counting, unless it already does: asking again must not put off the verdict. */
  start: () => void;
  stop: () => void;
  isStuck: () => boolean;
  onChange?: (delay: Delay) => void;
}

export function watchSilence(): SilenceWatch {
  let timers: ReturnType<typeof setTimeout>[] = [];
  let delay: Delay = 'none';

  function become(watch: SilenceWatch, next: Delay): void {
    if (next === delay) return;
    delay = next;
    watch.onChange?.(next);
  }

  return {
    start() {
      if (timers.length > 0) return;
      timers = [setTimeout(become, SLOW_MS, this, 'slow'), setTimeout(become, STUCK_MS, this, 'stuck')];
    },
    stop() {
      timers.forEach((timer) => clearTimeout(timer));
      timers = [];
      become(this, 'none');
    },
    isStuck: () => delay === 'stuck',
  };
}
