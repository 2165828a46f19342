// The screen of a puzzle: the board, with its counters, actions and one card placed around it.
import './layout.css';
import type { KeyTable } from '@igroteka/ui-kit/controls/keys';
import { createElement, mount, type View } from '@igroteka/ui-kit/controls/mount';
import { effect, type ReadonlySignal } from '@preact/signals-core';

export interface ScreenParts {
  /** Counters, and the choice of level or size. */
  status: View;
  /** Fit it by the CSS lengths `--stage-width` and `--stage-height`. */
  board: View;
  /** A hint, a result or a player. It never covers the board, and never moves it. */
  card: View;
  actions: View;
  /** Names the card on show, if one is. Styles find it as `data-card` on the root. */
  cardName: () => string | undefined;
  /** The board's width over its height, frame included. */
  ratio: () => number;
  /** Read at each key. It comes before the keys that every puzzle has. */
  keys: () => KeyTable;
}

/** Past this ratio a board needs the room of the second side column. */
const BROAD_RATIO = 1.3;

const AREAS = {
  status: 'status', board: 'stage', card: 'aside', actions: 'actions',
} as const;

/** Gives the board its room in pixels. Container units would double each move's layout. */
function addSizedBox(stage: HTMLElement): HTMLElement {
  const box = stage.appendChild(createElement('div', 'stage-box'));
  new ResizeObserver(([{ contentRect }]) => {
    box.style.setProperty('--stage-width', `${contentRect.width}px`);
    box.style.setProperty('--stage-height', `${contentRect.height}px`);
  }).observe(stage);
  return box;
}

export function layOut(parts: () => ScreenParts): HTMLElement {
  const root = document.documentElement;
  const main = createElement('main', 'puzzle');
  for (const part of ['status', 'board', 'card', 'actions'] as const) {
    const element = main.appendChild(createElement('div', AREAS[part]));
    mount(part === 'board' ? addSizedBox(element) : element, () => parts()[part]());
  }
  effect(() => {
    const ratio = parts().ratio();
    root.style.setProperty('--board-ratio', String(ratio));
    root.toggleAttribute('data-broad', ratio > BROAD_RATIO);
  });
  effect(() => {
    const name = parts().cardName();
    if (name === undefined) delete root.dataset.card;
    else if (root.dataset.card !== name) root.dataset.card = name;
  });
  return main;
}

/** Where the keyboard carries on, the likeliest first. The last is the board's one tab stop. */
const FOCUS_TARGETS = ['.resume', '.lead-on', '.player-main', '.stage [tabindex="0"]'];

const isShown = (element: HTMLElement): boolean => element.offsetParent !== null
  && getComputedStyle(element).visibility === 'visible';

/** Focus that is elsewhere, in a host page above all, is never taken. */
function rescueFocus(): void {
  const focused = document.activeElement as HTMLElement;
  if (!document.hasFocus() || focused.closest('dialog') || isShown(focused)) return;
  FOCUS_TARGETS.flatMap((target) => document.querySelector<HTMLElement>(target) ?? [])
    .find(isShown)?.focus({ preventScroll: true });
}

/** Moves the focus on whenever `screenKey` changes and the focused control is no longer shown. */
export function keepFocus(screenKey: ReadonlySignal<string>): void {
  // Until something has had the focus, there is none to lose.
  window.addEventListener('focusin', () => {
    screenKey.subscribe(() => queueMicrotask(rescueFocus));
  }, { once: true });
}
