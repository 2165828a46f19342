/** Reports every sign that someone is at the controls. */
export function watchInput(report: () => void): void {
  for (const type of ['pointerdown', 'pointermove', 'keydown', 'wheel', 'click']) {
    window.addEventListener(type, report, { capture: true, passive: true });
  }
}
