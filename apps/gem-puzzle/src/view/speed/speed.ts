// Speed mode: all that «Точные результаты» adds to the play screen.
import { abortableEffect } from '@igroteka/game-core/latest-task';
import type { GameStatus } from '@igroteka/puzzle-kit/model/session';
import { followClock } from '@igroteka/puzzle-kit/model/speed';
import { takeKey, type KeyTable } from '@igroteka/ui-kit/controls/keys';
import { createElement, mount, type View } from '@igroteka/ui-kit/controls/mount';
import { formatClock, formatExactClock } from '@igroteka/ui-kit/language/format';
import {
  computed, signal, untracked, type ReadonlySignal,
} from '@preact/signals-core';
import { html, nothing } from 'lit-html';
import { createSitting } from '../../state/sitting.ts';
import { isSpeedMode, type App } from '../app.ts';
import { seriesSummary } from './series.ts';
import { sittingPanel, sittingStrip, splitsTable } from './sitting.ts';
import './speed.css';

interface SpeedMode extends Record<'clock' | 'sitting' | 'splits', HTMLElement> {
  inResult: View;
  keys: KeyTable;
}

/** The length of `,37`. */
const FRACTION_LENGTH = 3;

/** The clock of the current game, to a hundredth. */
function exactClock(game: GameStatus, closed: AbortSignal): View {
  const ms = signal(0);
  closed.addEventListener('abort', followClock(game, (now) => { ms.value = now; }));
  return () => html`${formatClock(ms.value, 2)}<small>${formatExactClock(ms.value).slice(-FRACTION_LENGTH)}</small>`;
}

/** Each part draws itself, so that a move redraws none of them. */
function createSpeedMode(app: App, closed: AbortSignal): SpeedMode {
  const { stage, board, page } = app;
  const sitting = createSitting(app);

  function part(className: string, view: View): HTMLElement {
    const element = createElement('div', className);
    closed.addEventListener('abort', mount(element, view));
    return element;
  }

  const keys: KeyTable = {
    Space: () => stage.mode.peek().name === 'play' && !stage.covered.peek() && app.newGame(),
  };

  const isWide = (): boolean => page.viewport.layout.value === 'wide';
  const solves = part('sitting-place', () => (isWide() ? sittingPanel(sitting) : sittingStrip(app, sitting)));
  const splits = part('card splits-place', () => splitsTable(app, sitting));

  closed.addEventListener('abort', sitting.close);
  // A focused cell would keep Space for itself. Enter still pushes it.
  board.element.addEventListener('keydown', (event) => {
    if (takeKey(keys, event)) event.preventDefault();
  }, { signal: closed });

  return {
    keys,
    clock: part('exact-clock', exactClock(app.currentGame, closed)),
    sitting: solves,
    splits,
    inResult() {
      const { deal, log } = app.currentGame;
      const times = deal.value.later ? seriesSummary(log.value, true) : splits;
      // A phone has these times in the sitting's dialog.
      return [isWide() ? times : nothing, solves];
    },
  };
}

/** Undefined while the setting is off. */
export function followSpeedMode(app: App): ReadonlySignal<SpeedMode | undefined> {
  const isOn = computed(() => isSpeedMode(app));
  const speedMode = signal<SpeedMode | undefined>(undefined);
  abortableEffect((closed) => {
    speedMode.value = isOn.value ? untracked(() => createSpeedMode(app, closed)) : undefined;
  });
  return speedMode;
}
