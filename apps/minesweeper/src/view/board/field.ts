import { isOver } from '@igroteka/puzzle-kit/model/log';
import { type ReadonlySignal, signal } from '@preact/signals-core';
import { type MineGame, isDiggable } from '../../rules/game.ts';
import { neighbours } from '../../rules/grid.ts';
import type { Intent } from '../../rules/moves.ts';
import {
  cellAt, type Cells, createCells, type Labeller, type Notes,
} from './cells.ts';
import type { Controls } from './controls.ts';
import { keyAnswerer, listenToBareClicks } from './keyboard.ts';
import { looksOf } from './looks.ts';
import { listenToMouse, zoomByWheel } from './mouse.ts';
import { listenToTouch } from './touch.ts';
import { createCamera, type Camera } from './camera.ts';
import './field.css';

export interface Scene {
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

/** How the field came to show its position. */
interface Change extends Pick<Scene, 'origin'> {
  cells: Cells;
  looks: Uint8Array;
  changed: readonly number[];
}

export interface Field {
  element: HTMLElement;
  /** Lies over the cells, for what is said in their place. */
  curtain: HTMLElement;
  camera: Camera;
  change: ReadonlySignal<Change | undefined>;
  show: (scene: Scene) => void;
  /** Makes a cell the field's one tab stop, and pans to it. */
  point: (cell: number) => void;
  /** For a key pressed while the focus is elsewhere: true if it took the key and the focus. */
  takeKey: (event: KeyboardEvent) => boolean;
}

interface Options extends Pick<Controls, 'act' | 'holdMs'> {
  /** Whether the game is embedded in someone else's page. */
  guest: boolean;
  /** Whether a tap digs now, or plants a flag. */
  digs: () => boolean;
}

function box(className: string, ...children: HTMLElement[]): HTMLElement {
  const element = Object.assign(document.createElement('div'), { className });
  element.append(...children);
  return element;
}

export function createField({
  guest, act, digs, holdMs,
}: Options): Field {
  const grid = box('field-grid');
  const pane = box('field-window', grid);
  const curtain = box('field-curtain');
  const element = box('minefield', box('field-frame', pane, curtain));
  const camera = createCamera(element, pane, guest);
  let cells: Cells | undefined;
  let game: MineGame | undefined;
  let live = false;
  let cursor = 0;
  /** Whether the mouse has moved over the field since the cursor was last sent somewhere. */
  let isMouseLed = false;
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
    isMouseLed = false;
    setCursor(cell);
    camera.reveal(cell);
  }

  function pressedBy({ deal, cells: shown }: MineGame, intent: Intent, cell: number): number[] {
    const isChord = intent === 'chord' || shown[cell] > 0;
    if (!isChord && !digs()) return [];
    return [cell, ...(isChord ? neighbours(deal, cell) : [])].filter((at) => isDiggable(shown[at]));
  }

  const controls: Controls = {
    holdMs,
    act(intent, cell) {
      setCursor(cell);
      camera.keep(cell);
      if (live) act(intent, cell);
    },
    press(intent, cell) {
      for (const old of pressed) cells?.elements.at(old)?.removeAttribute('data-pressed');
      pressed = game && cell !== undefined ? pressedBy(game, intent, cell) : [];
      for (const next of pressed) cells?.elements[next].setAttribute('data-pressed', '');
    },
  };

  grid.setAttribute('role', 'grid');
  // Only the cursor can take focus, so it moves before the browser looks for what was clicked.
  pane.addEventListener('mousedown', ({ target }) => setCursor(cellAt(target) ?? cursor));
  listenToMouse(pane, camera, controls);
  listenToTouch(pane, camera, controls);
  const answerKey = keyAnswerer(camera, controls, point);
  pane.addEventListener('mousemove', () => { isMouseLed = true; });
  pane.addEventListener('focusin', () => { isMouseLed &&= grid.querySelector(':focus:hover') !== null; });

  /** F and Space follow the mouse while it leads. Every other key acts at the cursor. */
  function cellFor({ code }: KeyboardEvent): number {
    const follows = isMouseLed && (code === 'KeyF' || code === 'Space');
    return cellAt(follows ? grid.querySelector('[data-index]:hover') : null) ?? cursor;
  }

  pane.addEventListener('keydown', (event) => {
    // Enter goes through the mode on show first: in a lesson it may turn a page. Where there is
    // nothing to open, so does Space: it starts a game, or plays a replay.
    const isScreens = event.key === 'Enter' || (event.key === ' ' && !live);
    if (!isScreens && answerKey(event, cellFor(event))) event.preventDefault();
  });
  listenToBareClicks(pane, controls);
  if (!guest) zoomByWheel(pane, camera);

  function rebuild({ game: { deal: { width, height } }, labeller }: Scene, looks: Uint8Array) {
    const hadFocus = grid.contains(document.activeElement);
    cells = createCells({ width, height }, looks, labeller, camera.visible);
    grid.replaceChildren(...cells.rows);
    setCursor(0);
    if (hadFocus) focus();
    return cells;
  }

  function show(scene: Scene): void {
    const { deal, phase } = scene.game;
    const looks = looksOf(scene.game);
    const shown = cells?.size.width === deal.width && cells.size.height === deal.height
      ? cells : rebuild(scene, looks);
    const moved = scene.game !== game;
    game = scene.game;
    live = scene.live && !isOver(phase);
    // This may force a layout, which is cheap only while the cells are as they were.
    camera.arrange(shown.size, scene.whole);
    shown.relabel(scene.labeller);
    const changed = shown.patch(looks);
    shown.annotate(scene.notes);
    grid.setAttribute('aria-label', scene.name);
    // This restyles every cell, so a win, which leaves no cell to light up, does not touch it.
    grid.toggleAttribute('data-live', scene.live && phase !== 'lost');
    if (!moved) return;
    change.value = {
      cells: shown, looks, changed, origin: scene.origin,
    };
  }

  function takeKey(event: KeyboardEvent): boolean {
    const isTaken = (live || event.key.startsWith('Arrow')) && answerKey(event, cellFor(event));
    if (isTaken) focus();
    return isTaken;
  }

  return {
    element, curtain, camera, change, show, point, takeKey,
  };
}
