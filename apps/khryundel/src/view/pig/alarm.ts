export interface Alarm {
  /** Replaces whatever it was set for. */
  set: (ms: number, ring: () => void) => void;
  clear: () => void;
}

export function createAlarm(): Alarm {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const clear = () => clearTimeout(timer);
  return {
    clear,
    set(ms, ring) {
      clear();
      timer = setTimeout(ring, Math.round(ms));
    },
  };
}
