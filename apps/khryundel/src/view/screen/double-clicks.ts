import { DOUBLE_PRESS_MS } from '@igroteka/ui-kit/page/press-guard';

/** A double click on him would begin a talk and end it, and one on a phrase would say two. */
export function ignoreDoubleClicks(root: HTMLElement, selector: string): void {
  let lastTap: { target: Element; at: number } | undefined;
  let byTouch = false;
  root.addEventListener('pointerdown', ({ pointerType }) => { byTouch = pointerType === 'touch'; }, true);
  root.addEventListener('click', (event) => {
    const target = (event.target as Element).closest(selector);
    if (!target) return;
    // Safari does not count taps.
    const isSecondTap = byTouch && event.detail > 0 && lastTap?.target === target
      && event.timeStamp - lastTap.at < DOUBLE_PRESS_MS;
    if (event.detail > 1 || isSecondTap) event.stopPropagation();
    else lastTap = { target, at: event.timeStamp };
  }, true);
}
