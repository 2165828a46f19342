// The odds overlay follows the game until it is switched off. A new game begins without it.
import { abortableEffect } from '@igroteka/game-core/latest-task';
import { isOver } from '@igroteka/puzzle-kit/model/log';
import { computed, type ReadonlySignal, signal } from '@preact/signals-core';
import { viewOf } from '../analysis/slides.ts';
import type { Odds } from '../solver/types.ts';
import { BUDGET_MS, positionKeyOf } from './coach.ts';
import type { MinePuzzle } from './puzzle.ts';

export type OddsState =
  /** `early` is before the first move. */
  | { name: 'off' | 'early' | 'counting' }
  | { name: 'shown', odds: Odds };

export interface OddsOverlay {
  state: ReadonlySignal<OddsState>;
  toggle: () => void;
}

/** Old odds stay up this long after a move, so a quick answer does not make them blink. */
const STALE_MS = 150;

export function createOdds({ currentGame, solver }: MinePuzzle): OddsOverlay {
  const state = signal<OddsState>({ name: 'off' });
  const isOn = computed(() => state.value.name !== 'off');
  const position = positionKeyOf(currentGame);

  async function refresh(cancelled: AbortSignal): Promise<void> {
    const game = currentGame.state.peek();
    if (game.phase !== 'playing') {
      state.value = { name: isOver(game.phase) ? 'off' : 'early' };
      return;
    }
    const expiry = setTimeout(() => { state.value = { name: 'counting' }; }, STALE_MS);
    const odds = await solver.run('odds', viewOf(game), { signal: cancelled, budgetMs: BUDGET_MS });
    clearTimeout(expiry);
    if (cancelled.aborted) return;
    state.value = odds ? { name: 'shown', odds } : { name: 'off' };
  }

  currentGame.watchHelp(computed(() => state.value.name === 'shown'));
  currentGame.id.subscribe(() => { state.value = { name: 'off' }; });
  abortableEffect((cancelled) => {
    if (isOn.value && position.value) void refresh(cancelled);
  });

  return {
    state,
    toggle() {
      state.value = { name: isOn.peek() ? 'off' : 'counting' };
    },
  };
}
