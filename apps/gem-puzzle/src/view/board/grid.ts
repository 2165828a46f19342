// The board as a screen reader and the keyboard meet it: buttons that never move, so that focus
// keeps its place. Nothing here is drawn but the focus ring.
import { html, render } from 'lit-html';
import { GAP, sizeOf, type Tiles } from '../../rules/board.ts';

export interface Labels {
  board: (size: number) => string;
  cell: (tile: number, row: number, column: number) => string;
}

export interface Grid {
  cells: () => readonly HTMLElement[];
  build: (size: number) => void;
  /** Names each cell after its tile. The one tab stop, and any focus, follow the gap. */
  tell: (tiles: Tiles, labels: Labels) => void;
  focus: (cell: number) => void;
}

export function createGrid(well: HTMLElement): Grid {
  let cells: HTMLElement[] = [];
  let told: { tiles: Tiles; labels?: Labels } = { tiles: [] };
  let tabStop: HTMLElement | undefined;
  let hadFocus = false;
  well.setAttribute('role', 'grid');

  function rove(cell: number, focus: boolean): void {
    if (focus) cells[cell].focus({ preventScroll: true });
    tabStop?.setAttribute('tabindex', '-1');
    tabStop = cells[cell];
    tabStop.tabIndex = 0;
  }

  return {
    cells: () => cells,
    focus: (cell) => rove(cell, true),
    build(size) {
      const line = Array.from({ length: size });
      const cell = html`<div role="gridcell"><button class="cell" type="button" tabindex="-1"></button></div>`;
      const rows = document.createDocumentFragment();
      render(line.map(() => html`<div class="well-row" role="row">${line.map(() => cell)}</div>`), rows);
      hadFocus = well.contains(document.activeElement);
      well.replaceChildren(rows);
      cells = [...well.querySelectorAll<HTMLElement>('.cell')];
      told = { tiles: [] };
    },
    tell(tiles, labels) {
      const size = sizeOf(tiles);
      if (tiles !== told.tiles) {
        rove(tiles.indexOf(GAP), hadFocus || well.contains(document.activeElement));
      }
      hadFocus = false;
      if (labels !== told.labels) well.setAttribute('aria-label', labels.board(size));
      tiles.forEach((tile, cell) => {
        if (labels === told.labels && tile === told.tiles[cell]) return;
        cells[cell].setAttribute('aria-label', labels.cell(tile, Math.floor(cell / size) + 1, (cell % size) + 1));
      });
      told = { tiles, labels };
    },
  };
}
