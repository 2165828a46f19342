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
