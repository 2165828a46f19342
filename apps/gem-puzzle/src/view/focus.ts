const BOARD = '.cell[tabindex="0"]';

export function focusOn(selector = BOARD): void {
  document.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });
}

/**
 * When the focused control has left the screen, the keyboard carries on from `selector`. Focus
 * that is elsewhere, in a host page above all, is never taken.
 */
export function rescueFocus(selector = BOARD): void {
  // The screen is drawn anew once the change has spread.
  queueMicrotask(() => {
    const focused = document.activeElement;
    const isLost = focused === document.body || focused?.closest('[hidden]');
    if (isLost && document.hasFocus()) focusOn(selector);
  });
}
