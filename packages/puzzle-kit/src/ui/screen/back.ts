// Away from the current game, the browser's Back leads to it and not off the page. A frame shares
// its host's history, and so adds nothing to it.
import { isFramed } from '@igroteka/ui-kit/embed/host';
import { forgetParameter, parameter } from '@igroteka/ui-kit/page/parameters';
import type { ReadonlySignal } from '@preact/signals-core';

const MARK = 'igroteka:away';

function forgetWayAway(): void {
  forgetParameter('replay');
  if (parameter('mode')?.toLowerCase() !== 'daily') forgetParameter('mode');
}

export function leaveOnBack(isAway: ReadonlySignal<boolean>, leave: () => void): void {
  const { history, location } = window;
  let wasAway = false;
  let isGoingBack = false;

  function follow(): void {
    const address = location.href;
    const hasEntry = history.state === MARK;
    if (isGoingBack) return;
    if (isAway.peek()) {
      wasAway = true;
      if (hasEntry || isFramed()) return;
      // The entry below is the current game, so its address must lead nowhere else.
      forgetWayAway();
      history.pushState(MARK, '', address);
    } else if (wasAway) {
      wasAway = false;
      forgetWayAway();
      isGoingBack = hasEntry;
      if (hasEntry) history.back();
    }
  }

  window.addEventListener('popstate', () => {
    if (!isGoingBack && history.state !== MARK) leave();
    isGoingBack = false;
    follow();
  });
  isAway.subscribe(follow);
}
