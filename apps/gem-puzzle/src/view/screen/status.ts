// The counters and the size, both of the game on show.
import { afterPaint } from '@igroteka/game-core/scheduling';
import { puzzleText } from '@igroteka/puzzle-kit/text';
import { pauseControl } from '@igroteka/puzzle-kit/ui/screen/controls';
import { counter, iconButton, select } from '@igroteka/ui-kit/controls';
import type { View } from '@igroteka/ui-kit/controls/mount';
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

export const counters = ({ stage, features, moves }: App): unknown => html`
  ${counter({
    label: puzzleText.value.time,
    icon: 'clock',
    value: formatClock(stage.seconds.value * 1000, 2),
    face: stage.mode.value.name === 'play' ? features.play.value?.speedPart('clock') : undefined,
    timer: true,
  })}
  ${counter({ label: text.value.moves, icon: 'moves', value: moves.value })}`;

export function createStatus(app: App): View {
  const shownSize = computed(() => sizeOf(app.stage.state.value.tiles));
  const labelOf = (size: number): string => (
    app.page.viewport.layout.value === 'wide' ? text.value.board(size) : `${size}×${size}`
  );
  return () => html`
    ${counters(app)}
    <div class="row">
      ${select({
        label: text.value.size,
        options: SIZES.map((size) => ({ value: size, label: labelOf(size) })),
        value: shownSize.value,
        onChange: (size) => app.newGame(freshDeal(app.settings.value, size)),
      })}
      ${iconButton(pauseControl(app.stage))}
    </div>`;
}
