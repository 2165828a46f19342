import type { Session } from '@igroteka/puzzle-kit/model/session';
import { batch, computed, effect } from '@preact/signals-core';
import type { Deal } from '../../rules/deal.ts';
import type { MineGame, Kind } from '../../rules/game.ts';

type MineSession = Session<Deal, Kind, MineGame>;

/** Past this, the solver answers with estimates. */
export const BUDGET_MS = 3000;

/** Changes whenever what can be proved does: so with an opening, but not with a flag. */
export const positionOf = (session: MineSession) => computed(() => {
  const { opened, phase } = session.state.value;
  return `${session.id.value} ${phase} ${opened}`;
});

/** Aborts once the position in hand is another, so that no stale answer is ever shown. */
export function untilNextPosition(session: MineSession): AbortSignal {
  const controller = new AbortController();
  const position = positionOf(session);
  const first = position.peek();
  const stop = effect(() => {
    if (position.value !== first) controller.abort();
  });
  controller.signal.addEventListener('abort', stop);
  return controller.signal;
}

/** Any event ends a pause, but an answer that comes late must not. */
export function markAssisted(session: MineSession): void {
  if (session.state.peek().assisted) return;
  const wasPaused = session.paused.peek();
  batch(() => {
    session.play('assist');
    session.pause(wasPaused);
  });
}
