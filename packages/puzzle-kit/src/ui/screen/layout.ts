// The frame of a puzzle: its counters, its board, and a panel of cards and buttons. The styles in
// layout.css place them, by the viewport's layout and density and by the classes set here.
import './layout.css';
import type { KeyTable } from '@igroteka/ui-kit/controls/keys';
import { createElement, mount, type View } from '@igroteka/ui-kit/controls/mount';
import { effect, type ReadonlySignal } from '@preact/signals-core';

/** What a mode draws in the frame. */
export interface ScreenParts {
  /** The row above the board. */
  status: View;
  /** The upper part of the panel. */
  card: View;
  /** The lower part of the panel. */
  actions: View;
  /** Names the card on show, if one is. When it changes, a hidden focus moves on. */
  cardName: () => string | undefined;
  /** Read at each key. It comes before the keys that every puzzle has. */
  keys: () => KeyTable;
}

export interface BoardParts {
  /** Fit it by the CSS lengths `--stage-width` and `--stage-height`. */
  board: View;
  /** The board's width over its height, frame included. */
  ratio: () => number;
  /** Whether the board needs all the height of an upright screen. */
  isTall?: () => boolean;
}

/** Past this ratio a board needs the room of a desktop's second column. */
const BROAD_RATIO = 1.3;

/** Gives the board its room in pixels. Container units would double each move's layout. */
function addSizedBox(stage: HTMLElement): HTMLElement {
  const box = stage.appendChild(createElement('div', 'stage-box'));
  new ResizeObserver(([{ contentRect }]) => {
    box.style.setProperty('--stage-width', `${contentRect.width}px`);
    box.style.setProperty('--stage-height', `${contentRect.height}px`);
  }).observe(stage);
  return box;
}

export function layOut(parts: () => ScreenParts, { board }: BoardParts): HTMLElement {
  const main = createElement('main', 'puzzle');
  const add = (parent: Element, name: string) => parent.appendChild(createElement('div', name));
  mount(add(main, 'status'), () => parts().status());
  mount(addSizedBox(add(main, 'stage')), board);
  const panel = add(main, 'panel');
  add(panel, 'brief-notices');
  mount(add(panel, 'aside'), () => parts().card());
  mount(add(panel, 'actions'), () => parts().actions());
  return main;
}

/**
 * What the panel holds. `tools`: the strip and the tools. `card`: help, in the strip's place; the
 * board stays as it is. `sheet`: a result, a lesson or a review, which takes the room that it
 * needs, so the board may shrink. `line`: the one line and three controls of a minimal screen.
 */
export type PanelKind = 'tools' | 'card' | 'sheet' | 'line';

/** Tells the styles what the frame holds. */
export function markFrame(frame: HTMLElement, board: BoardParts, panel: () => PanelKind): void {
  effect(() => {
    const ratio = board.ratio();
    frame.style.setProperty('--board-ratio', String(ratio));
    frame.className = `shell frame with-${panel()}`;
    frame.classList.toggle('broad', ratio > BROAD_RATIO);
    frame.classList.toggle('tall', board.isTall?.() === true);
  });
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
