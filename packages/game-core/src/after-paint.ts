import { signal, type ReadonlySignal } from '@preact/signals-core';

/** Runs work that the eye does not wait for once the next frame is drawn. */
export function afterPaint(work: () => void): void {
  requestAnimationFrame(() => setTimeout(work));
}

/** Follows a signal one frame behind, so that what it redraws does not hold up that frame. */
export function frameBehind<Value>(source: ReadonlySignal<Value>): ReadonlySignal<Value> {
  const behind = signal(source.peek());
  source.subscribe(() => afterPaint(() => { behind.value = source.peek(); }));
  return behind;
}
