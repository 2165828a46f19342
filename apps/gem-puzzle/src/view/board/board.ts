// The cells are buttons that never move, so focus and a screen reader keep their place. A move puts
// a tile into its new cell at once and then only looks like a slide, so no input waits for it.
import { createElement } from '@igroteka/ui-kit/controls/mount';
import { html, render } from 'lit-html';
import {
  GAP, isSolved, pushFrom, sizeOf, type Tiles,
} from '../../rules/board.ts';
import { gemImage } from './gem.ts';
import { jump, slide, type Offset } from './motion.ts';
import './board.css';

export interface Look {
  /** The address of a square picture; none for gems. */
  picture: string | undefined;
  /** Whether the parts of a picture carry numbers. */
  numbers: boolean;
}

export interface Labels {
  board: (size: number) => string;
  cell: (tile: number, row: number, column: number) => string;
}

export interface Board {
  element: HTMLElement;
  tiles: () => Tiles;
  cells: () => readonly HTMLElement[];
  /** Each tile that is elsewhere slides to its cell in `slideMs`. Only a `live` one moves. */
  show: (tiles: Tiles, slideMs: number, live: boolean) => void;
  focus: (cell: number) => void;
  dress: (look: Look) => void;
  label: (labels: Labels) => void;
  /** Marks the tile in `cell` as the one to move, or none. */
  mark: (cell: number | undefined) => void;
  /** The tiles that a push from `cell` would move. */
  pushed: (cell: number) => HTMLElement[];
}

const GLOW = 0.22;

function createTile(tile: number, size: number): HTMLElement {
  const element = document.createElement('span');
  const home = (tile || size * size) - 1;
  const [row, column] = [Math.floor(home / size), home % size];
  element.style.setProperty('--row', String(row));
  element.style.setProperty('--column', String(column));
  element.className = tile === GAP ? 'gap' : 'tile';
  if (tile !== GAP) {
    element.dataset.tile = String(tile);
    element.style.setProperty('--gem', gemImage(Math.min(row, column)));
    element.style.setProperty('--lit-gem', gemImage(Math.min(row, column), GLOW));
    render(html`<b>${tile}</b>`, element);
  }
  return element;
}

export function createBoard(): Board {
  const element = createElement('div', 'tray');
  const well = element.appendChild(createElement('div', 'well'));
  well.setAttribute('role', 'grid');

  let shown: Tiles = [];
  let cells: HTMLElement[] = [];
  let pieces: HTMLElement[] = [];
  let labels: Labels | undefined;
  let marked: HTMLElement | undefined;
  let tabStop: HTMLElement | undefined;

  function build(size: number): void {
    const line = Array.from({ length: size });
    const cell = html`<div role="gridcell"><button class="cell" type="button" tabindex="-1"></button></div>`;
    const rows = document.createDocumentFragment();
    render(line.map(() => html`<div class="well-row" role="row">${line.map(() => cell)}</div>`), rows);
    well.replaceChildren(rows);
    element.style.setProperty('--size', String(size));
    cells = [...well.querySelectorAll<HTMLElement>('.cell')];
    pieces = cells.map((_, tile) => createTile(tile, size));
  }

  function labelCell(cell: number): void {
    if (!labels) return;
    const size = sizeOf(shown);
    const name = labels.cell(shown[cell], Math.floor(cell / size) + 1, (cell % size) + 1);
    cells[cell].setAttribute('aria-label', name);
  }

  /** The board is one tab stop, which follows the gap. */
  function rove(cell: number, focus: boolean): void {
    if (focus) cells[cell].focus({ preventScroll: true });
    tabStop?.setAttribute('tabindex', '-1');
    tabStop = cells[cell];
    tabStop.tabIndex = 0;
  }

  function show(tiles: Tiles, slideMs: number, live: boolean): void {
    const size = sizeOf(tiles);
    const focused = well.contains(document.activeElement);
    const before = tiles.length === shown.length ? shown : [];
    if (before.length === 0) build(size);
    shown = tiles;
    // Focusing brings styles and layout up to date, which is cheap only before the tiles change.
    rove(tiles.indexOf(GAP), focused);
    tiles.forEach((tile, cell) => {
      cells[cell].classList.toggle('movable', live && pushFrom(tiles, cell).length > 0);
      if (before[cell] === tile) return;
      const from = before.indexOf(tile);
      const offset: Offset = [
        (from % size) - (cell % size), Math.floor(from / size) - Math.floor(cell / size),
      ];
      cells[cell].append(pieces[tile]);
      if (from < 0 || tile === GAP || slideMs === 0) jump(pieces[tile]);
      else slide(pieces[tile], offset, slideMs);
      labelCell(cell);
    });
    if (labels && before.length === 0) well.setAttribute('aria-label', labels.board(size));
    element.classList.toggle('solved', isSolved(tiles));
  }

  return {
    element,
    tiles: () => shown,
    cells: () => cells,
    show,
    focus: (cell) => rove(cell, true),
    dress: ({ picture, numbers }) => {
      element.classList.toggle('pictured', picture !== undefined);
      element.classList.toggle('numbered', numbers);
      element.style.setProperty('--picture', picture === undefined ? null : `url("${picture}")`);
    },
    label: (next) => {
      labels = next;
      well.setAttribute('aria-label', next.board(sizeOf(shown)));
      shown.forEach((_, cell) => labelCell(cell));
    },
    mark: (cell) => {
      marked?.removeAttribute('data-hint');
      marked = cell === undefined ? undefined : pieces[shown[cell]];
      marked?.setAttribute('data-hint', pushFrom(shown, cell ?? 0)[0]);
    },
    pushed: (cell) => {
      const gap = shown.indexOf(GAP);
      const push = pushFrom(shown, cell);
      return push.map((_, step) => pieces[shown[cell + ((gap - cell) / push.length) * step]]);
    },
  };
}
