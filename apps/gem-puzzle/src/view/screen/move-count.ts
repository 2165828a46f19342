import { afterPaint } from '@igroteka/game-core/scheduling';
import type { Stage } from '@igroteka/puzzle-kit/model/stage';
import { effect, signal, type ReadonlySignal } from '@preact/signals-core';
import type { SlidingTypes } from '../../rules/game.ts';

/** The counter's figure. A new one needs a layout, which a move in play does not wait for. */
export function followMoves(
  { state, live, session }: Pick<Stage<SlidingTypes, unknown>, 'state' | 'live' | 'session'>,
): ReadonlySignal<number> {
  const shown = signal(state.peek().moves);
  const catchUp = (): void => { shown.value = state.peek().moves; };
  effect(() => {
    if (state.value.moves === shown.peek()) return;
    if (live.peek() && session.peek().phase.peek() === 'playing') afterPaint(catchUp);
    else catchUp();
  });
  return shown;
}
