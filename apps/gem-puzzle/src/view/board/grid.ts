// The board as a screen reader and the keyboard see it: buttons that never move, so that focus
// keeps its place. Nothing here is drawn but the focus ring.
import { html, render } from 'lit-html';
import { GAP, sizeOf, type Tiles } from '../../rules/board.ts';

export interface BoardLabels {
  board: (size: number) => string;
  cell: (tile: number, row: number, column: number) => string;
}

export interface AccessibleGrid {
  cells: () => readonly HTMLElement[];
  build: (size: number) => void;
  /** Names each cell after its tile. The one tab stop, and any focus, follow the gap. */
  update: (tiles: Tiles, labels: BoardLabels) => void;
  focus: (cell: number) => void;
}

export function createGrid(container: HTMLElement): AccessibleGrid {
  let cells: HTMLElement[] = [];
  let last: { tiles: Tiles; labels?: BoardLabels } = { tiles: [] };
  let tabStop: HTMLElement | undefined;
  let hadFocus = false;
  container.setAttribute('role', 'grid');

  function moveTabStop(cell: number, focus: boolean): void {
    if (focus) cells[cell].focus({ preventScroll: true });
    tabStop?.setAttribute('tabindex', '-1');
    tabStop = cells[cell];
    tabStop.tabIndex = 0;
  }

  return {
    cells: () => cells,
    focus: (cell) => moveTabStop(cell, true),
    build(size) {
      const line = Array.from({ length: size });
      const cell = html`<div role="gridcell"><button class="cell" type="button" tabindex="-1"></button></div>`;
      const rows = document.createDocumentFragment();
      render(line.map(() => html`<div class="well-row" role="row">${line.map(() => cell)}</div>`), rows);
      hadFocus = container.contains(document.activeElement);
      container.replaceChildren(rows);
      cells = [...container.querySelectorAll<HTMLElement>('.cell')];
      last = { tiles: [] };
    },
    update(tiles, labels) {
      const size = sizeOf(tiles);
      if (tiles !== last.tiles) {
        moveTabStop(tiles.indexOf(GAP), hadFocus || container.contains(document.activeElement));
      }
      hadFocus = false;
      if (labels !== last.labels) container.setAttribute('aria-label', labels.board(size));
      tiles.forEach((tile, cell) => {
        if (labels === last.labels && tile === last.tiles[cell]) return;
        cells[cell].setAttribute('aria-label', labels.cell(tile, Math.floor(cell / size) + 1, (cell % size) + 1));
      });
      last = { tiles, labels };
    },
  };
}
