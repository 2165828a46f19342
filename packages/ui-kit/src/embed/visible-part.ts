// Tells the styles which part of a tall frame is on screen, so that dialogs open there.
import type { Viewport } from '../page/viewport.ts';

/** The visible part is measured each time that it changes by one in this many. */
const STEPS = 20;

export function trackVisiblePart({ dialogs }: Viewport): void {
  if (typeof IntersectionObserver !== 'function') return;
  const root = document.documentElement;
  const threshold = Array.from({ length: STEPS + 1 }, (_, step) => step / STEPS);
  let isPinned = false;
  const visibility = new IntersectionObserver((entries) => {
    const { top, bottom } = entries[entries.length - 1].intersectionRect;
    // An open dialog stays where it is, and only gains or loses room below.
    if (!isPinned) root.style.setProperty('--seen-top', `${top}px`);
    root.style.setProperty('--seen-bottom', `${bottom || window.innerHeight}px`);
    isPinned = dialogs.peek().length > 0;
  }, { threshold });
  const measureAgain = (): void => {
    visibility.disconnect();
    visibility.observe(root);
  };
  dialogs.subscribe(() => {
    isPinned = false;
    measureAgain();
  });
  // A scroll may leave the same share of the frame on screen, and then the observer is silent.
  window.addEventListener('pointerdown', measureAgain, true);
}
