// The counters and the size, both of the game on show.
import { afterPaint } from '@igroteka/game-core/scheduling';
import { puzzleText } from '@igroteka/puzzle-kit/text';
import { hidesClock } from '@igroteka/puzzle-kit/ui/screen/controls';
import { counter, type Choice } from '@igroteka/ui-kit/controls';
import { formatClock } from '@igroteka/ui-kit/language/format';
import {
  computed, effect, signal, type ReadonlySignal,
} from '@preact/signals-core';
import { html } from 'lit-html';
import { sizeOf, SIZES } from '../../rules/board.ts';
import { freshDeal } from '../../state/deals.ts';
import type { SlidingPuzzle } from '../../state/puzzle.ts';
import { text } from '../../text/index.ts';
import type { App } from '../app.ts';

/** Changing the counter needs a layout, so during play it changes after the move is painted. */
export function followMoveCount({ state, live, shownGame }: SlidingPuzzle['stage']): ReadonlySignal<number> {
  const shown = signal(state.peek().moves);
  const update = (): void => { shown.value = state.peek().moves; };
  effect(() => {
    if (state.value.moves === shown.peek()) return;
    if (live.peek() && shownGame.peek().phase.peek() === 'playing') afterPaint(update);
    else update();
  });
  return shown;
}

export const counters = ({
  stage, features, moves, settings,
}: App): unknown => html`
  <div class="counters">
    ${hidesClock(stage, settings.value) ? undefined : counter({
      label: puzzleText.value.time,
      value: formatClock(stage.seconds.value * 1000, 2),
      face: stage.mode.value.name === 'play' ? features.play.value?.speedPart('clock') : undefined,
      timer: true,
    })}
    ${counter({ label: text.value.moves, value: moves.value })}
  </div>`;

export function followSizes({ stage, settings, newGame }: App): () => Choice<string> {
  const shownSize = computed(() => sizeOf(stage.state.value.tiles));
  return () => ({
    label: text.value.size,
    options: SIZES.map((size) => ({ value: String(size), label: `${size} × ${size}` })),
    value: String(shownSize.value),
    onChange: (size) => newGame(freshDeal(settings.value, Number(size))),
  });
}
