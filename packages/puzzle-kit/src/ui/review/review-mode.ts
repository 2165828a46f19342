// Review takes over the screen. The game in hand waits behind it, paused.
import { effect, untracked } from '@preact/signals-core';
import { forgetParameter } from '@igroteka/ui-kit/page/parameters';
import type { Session } from '../../model/session.ts';
import { takeover, type PuzzleScreen } from '../screen/layout.ts';

export function leaveReview(): void {
  takeover.value = undefined;
}

/** `onLeave` runs once: when the review is left, or another review or a new game replaces it. */
export function enterReview(
  session: Pick<Session<unknown, string, unknown>, 'id' | 'pause'>,
  screen: Partial<PuzzleScreen>,
  onLeave: () => void,
): void {
  const gameId = session.id.peek();
  takeover.value = screen;
  session.pause(true);
  const unbind = effect(() => {
    if (takeover.value === screen && session.id.value === gameId) return;
    unbind();
    if (takeover.peek() === screen) leaveReview();
    if (!takeover.peek()) {
      forgetParameter('replay');
      session.pause(false);
    }
    untracked(onLeave);
  });
}
