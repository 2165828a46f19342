import type { ReadonlySignal } from '@preact/signals-core';

/** Where the keyboard carries on, the likeliest first. The last is the board's one tab stop. */
const PLACES = ['.resume', '.lead-on', '.player-main', '.stage [tabindex="0"]'];

const isShown = (element: HTMLElement): boolean => element.offsetParent !== null
  && getComputedStyle(element).visibility === 'visible';

/** Focus that is elsewhere, in a host page above all, is never taken. */
function rescueFocus(): void {
  const focused = document.activeElement as HTMLElement;
  if (!document.hasFocus() || focused.closest('dialog') || isShown(focused)) return;
  PLACES.flatMap((place) => document.querySelector<HTMLElement>(place) ?? [])
    .find(isShown)?.focus({ preventScroll: true });
}

/** Finds the focus a place whenever a change of scene takes its control off the screen. */
export function keepFocus(scene: ReadonlySignal<string>): void {
  // Until something has had the focus, there is none to lose.
  window.addEventListener('focusin', () => {
    scene.subscribe(() => queueMicrotask(rescueFocus));
  }, { once: true });
}
