/** Runs work that the eye does not wait for once the next frame is drawn. */
export function afterPaint(work: () => void): void {
  requestAnimationFrame(() => setTimeout(work));
}
