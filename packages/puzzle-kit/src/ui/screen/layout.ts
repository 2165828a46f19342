// The screen of a puzzle: the board, with its counters, actions and one card placed around it.
import './layout.css';
import { effect, signal } from '@preact/signals-core';
import { formatNumber } from '@igroteka/ui-kit/language/format';
import { createElement, mount, type View } from '@igroteka/ui-kit/controls/mount';

export interface PuzzleScreen {
  /** Counters, and the choice of level or size. */
  status: View;
  /** Fit it by the CSS lengths `--stage-width` and `--stage-height`. */
  board: View;
  /** A hint, a result or a player. It never covers the board. */
  card: View;
  actions: View;
  /** The board's width over its height, frame included. */
  ratio: () => number;
}

/** Parts of the screen that a mode such as review has taken over. */
export const takeover = signal<Partial<PuzzleScreen> | undefined>(undefined);

/** Past this ratio a board needs the room of the second side column. */
const BROAD_RATIO = 1.3;

const WARM_UP_MS = 300;

const PARTS = {
  status: 'status', board: 'stage', card: 'aside', actions: 'actions',
} as const;

/** Gives the board its room in pixels. Container units would double each move's layout. */
function boxIn(stage: HTMLElement): HTMLElement {
  const box = stage.appendChild(createElement('div', 'stage-box'));
  new ResizeObserver(([{ contentRect }]) => {
    box.style.setProperty('--stage-width', `${contentRect.width}px`);
    box.style.setProperty('--stage-height', `${contentRect.height}px`);
  }).observe(stage);
  return box;
}

export function createPuzzleScreen(screen: PuzzleScreen): HTMLElement {
  const main = createElement('main', 'puzzle');
  for (const part of ['status', 'board', 'card', 'actions'] as const) {
    const element = createElement('div', PARTS[part]);
    mount(part === 'board' ? boxIn(element) : element, () => (takeover.value?.[part] ?? screen[part])());
    main.append(element);
  }
  effect(() => {
    const ratio = (takeover.value?.ratio ?? screen.ratio)();
    document.documentElement.style.setProperty('--board-ratio', String(ratio));
    document.documentElement.toggleAttribute('data-broad', ratio > BROAD_RATIO);
  });
  // The first number formatted loads the locale's data, which must not fall on the winning move.
  setTimeout(formatNumber, WARM_UP_MS, 0);
  return main;
}
