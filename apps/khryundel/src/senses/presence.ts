// Signs that the player is here: their input, and the page being open.
import { signal, type ReadonlySignal } from '@preact/signals-core';

/** A moving pointer must not cost a write for every step. */
const PAUSE_MS = 1000;

/** Reports, at most once a second, that someone is at the controls. */
export function watchInput(report: () => void): void {
  let reportedAt = 0;
  const notice = (): void => {
    if (Math.abs(Date.now() - reportedAt) < PAUSE_MS) return;
    reportedAt = Date.now();
    report();
  };
  for (const type of ['pointerdown', 'pointermove', 'keydown', 'wheel', 'click']) {
    window.addEventListener(type, notice, { capture: true, passive: true });
  }
}

/** False once the page is closed or left, which hiding it is not. */
export function watchPageOpen(): ReadonlySignal<boolean> {
  const open = signal(true);
  window.addEventListener('pagehide', () => { open.value = false; });
  window.addEventListener('pageshow', () => { open.value = true; });
  return open;
}
