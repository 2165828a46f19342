import { signal, type ReadonlySignal } from '@preact/signals-core';

/** False once the page is closed or left, which hiding it is not. */
export function watchPageOpen(): ReadonlySignal<boolean> {
  const open = signal(true);
  window.addEventListener('pagehide', () => { open.value = false; });
  window.addEventListener('pageshow', () => { open.value = true; });
  return open;
}
