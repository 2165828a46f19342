/**
 * Reports whether the page can be seen, on each change and whenever it thaws. Focus is no guide:
 * a frame has none until it is used.
 */
export function watchVisibility(report: (visible: boolean) => void): void {
  const check = (): void => report(document.visibilityState === 'visible');
  document.addEventListener('visibilitychange', check);
  document.addEventListener('resume', check);
  document.addEventListener('freeze', () => report(false));
  window.addEventListener('pageshow', check);
  window.addEventListener('pagehide', () => report(false));
  check();
}

/** Reports every sign that someone is at the controls. */
export function watchInput(report: () => void): void {
  for (const type of ['pointerdown', 'pointermove', 'keydown', 'wheel', 'click']) {
    window.addEventListener(type, report, { capture: true, passive: true });
  }
}
