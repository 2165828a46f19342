// The field's element: it draws a position, keeps the keyboard's cursor, and reports presses.
import { isOver } from '@igroteka/puzzle-kit/model/log';
import { type ReadonlySignal, signal } from '@preact/signals-core';
import { isDiggable, type MineGame } from '../../rules/game.ts';
import { neighbours } from '../../rules/grid.ts';
import type { Intent } from '../../rules/input.ts';
import { type Camera, createCamera } from './camera.ts';
import {
  cellAt, type Cells, createCells, type Labeller, type Notes,
} from './cells.ts';
import { createKeyHandler, listenToBareClicks } from './keyboard.ts';
import { looksOf } from './looks.ts';
import {
  type FieldInput, listenToMouse, listenToTouch, zoomByWheel,
} from './pointer.ts';
import './field.css';

interface FieldView {
  game: MineGame;
  notes: Notes;
  name: string;
  labeller: Labeller;
  /** False for a position that is only to be looked at. */
  live: boolean;
  /** Whether all of the field must be in view, however small its cells get. */
  whole: boolean;
  /** The cell of the move that led here, from which the change spreads as a wave. */
  origin?: number;
}

/** The cells that the last move changed. */
interface Change extends Pick<FieldView, 'origin'> {
  cells: Cells;
  looks: Uint8Array;
  changed: readonly number[];
}

export interface Field {
  element: HTMLElement;
  /** Lies over the cells, for the pause button and the sign of dealing. */
  overlay: HTMLElement;
  camera: Camera;
  change: ReadonlySignal<Change | undefined>;
  show: (view: FieldView) => void;
  /** Makes a cell the field's one tab stop, and pans to it. */
  point: (cell: number) => void;
  /** For a key pressed while the focus is elsewhere: true if it took the key and the focus. */
  takeKey: (event: KeyboardEvent) => boolean;
}

interface Options extends Pick<FieldInput, 'holdMs'> {
  onIntent: (intent: Intent, cell: number) => void;
  /** Whether the game is embedded in someone else's page. */
  isEmbedded: boolean;
  /** Whether a tap digs now, or plants a flag. */
  digs: () => boolean;
}

function box(className: string, ...children: HTMLElement[]): HTMLElement {
  const element = Object.assign(document.createElement('div'), { className });
  element.append(...children);
  return element;
}

export function createField({
  isEmbedded, onIntent, digs, holdMs,
}: Options): Field {
  const grid = box('field-grid');
  const pane = box('field-window', grid);
  const overlay = box('field-overlay');
  const element = box('minefield', box('field-frame', pane, overlay));
  const camera = createCamera(element, pane, isEmbedded);
  let cells: Cells | undefined;
  let game: MineGame | undefined;
  let live = false;
  let cursor = 0;
  /** Whether the mouse has moved over the field since the cursor was last sent somewhere. */
  let followsMouse = false;
  let pressed: readonly number[] = [];
  const change = signal<Change>();

  function setCursor(cell: number): void {
    const old = cells?.elements[cursor];
    if (cell === cursor && old?.tabIndex === 0) return;
    const hadFocus = old === document.activeElement;
    cursor = cell;
    cells?.elements[cell].setAttribute('tabindex', '0');
    if (hadFocus) cells?.elements[cell].focus({ preventScroll: true });
    if (old !== cells?.elements[cell]) old?.removeAttribute('tabindex');
  }

  const focus = (): void => cells?.elements[cursor].focus({ preventScroll: true });

  function point(cell: number): void {
    followsMouse = false;
    setCursor(cell);
    camera.reveal(cell);
  }

  function pressedBy({ deal, cells: shown }: MineGame, intent: Intent, cell: number): number[] {
    const isChord = intent === 'chord' || shown[cell] > 0;
    if (!isChord && !digs()) return [];
    return [cell, ...(isChord ? neighbours(deal, cell) : [])].filter((at) => isDiggable(shown[at]));
  }

  const input: FieldInput = {
    holdMs,
    commit(intent, cell) {
      setCursor(cell);
      camera.anchor(cell);
      if (live) onIntent(intent, cell);
    },
    preview(intent, cell) {
      for (const old of pressed) cells?.elements.at(old)?.removeAttribute('data-pressed');
      pressed = game && cell !== undefined ? pressedBy(game, intent, cell) : [];
      for (const next of pressed) cells?.elements[next].setAttribute('data-pressed', '');
    },
  };

  grid.setAttribute('role', 'grid');
  grid.translate = false;
  // Only the cursor can take focus, so it moves before the browser looks for what was clicked.
  pane.addEventListener('mousedown', ({ target }) => setCursor(cellAt(target) ?? cursor));
  listenToMouse(pane, camera, input);
  listenToTouch(pane, camera, input);
  const handleKey = createKeyHandler(camera, input, point);
  pane.addEventListener('mousemove', () => { followsMouse = true; });
  pane.addEventListener('focusin', () => { followsMouse &&= grid.querySelector(':focus:hover') !== null; });

  /** F and Space act under the mouse if it moved last. Every other key acts at the cursor. */
  function cellFor({ code }: KeyboardEvent): number {
    const follows = followsMouse && (code === 'KeyF' || code === 'Space');
    return cellAt(follows ? grid.querySelector('[data-index]:hover') : null) ?? cursor;
  }

  pane.addEventListener('keydown', (event) => {
    // Enter goes through the mode on show first: in a lesson it may turn a page. Where there is
    // nothing to open, so does Space: it starts a game, or plays a replay.
    const isForScreen = event.key === 'Enter' || (event.key === ' ' && !live);
    if (!isForScreen && handleKey(event, cellFor(event))) event.preventDefault();
  });
  listenToBareClicks(pane, input);
  if (!isEmbedded) zoomByWheel(pane, camera);

  function rebuild({ game: { deal: { width, height } }, labeller }: FieldView, looks: Uint8Array) {
    const hadFocus = grid.contains(document.activeElement);
    cells = createCells({ width, height }, looks, labeller, camera.visible);
    grid.replaceChildren(...cells.rows);
    setCursor(0);
    if (hadFocus) focus();
    return cells;
  }

  function show(view: FieldView): void {
    const { deal, phase } = view.game;
    const looks = looksOf(view.game);
    const shown = cells?.size.width === deal.width && cells.size.height === deal.height
      ? cells : rebuild(view, looks);
    const moved = view.game !== game;
    game = view.game;
    live = view.live && !isOver(phase);
    // This may force a layout, which is cheap only while the cells are as they were.
    camera.arrange(shown.size, view.whole);
    shown.relabel(view.labeller);
    const changed = shown.patch(looks);
    shown.annotate(view.notes);
    grid.setAttribute('aria-label', view.name);
    // This restyles every cell, so a win, which leaves no cell to light up, does not touch it.
    grid.toggleAttribute('data-live', view.live && phase !== 'lost');
    if (!moved) return;
    change.value = {
      cells: shown, looks, changed, origin: view.origin,
    };
  }

  function takeKey(event: KeyboardEvent): boolean {
    const isTaken = (live || event.key.startsWith('Arrow')) && handleKey(event, cellFor(event));
    if (isTaken) focus();
    return isTaken;
  }

  return {
    element, overlay, camera, change, show, point, takeKey,
  };
}
