// The painted tiles and the accessible grid, kept apart so that a move waits for the tiles alone.
// The grid is updated after the paint. Once the tiles rest, each is put inside its cell's button,
// which is how a screen reader's finger finds that button; where it is drawn does not change.
import { afterPaint } from '@igroteka/game-core/scheduling';
import { createElement } from '@igroteka/ui-kit/controls/mount';
import {
  GAP, isSolved, pushFrom, sizeOf, type Tiles,
} from '../../rules/board.ts';
import { partOf, type ColourScheme } from '../../rules/colours.ts';
import { createGrid, type BoardLabels } from './grid.ts';
import {
  colourTile, createTile, placeTile, type Offset,
} from './tile.ts';
import './board.css';

export interface TileLook {
  /** The address of a square picture; none for gems. */
  picture: string | undefined;
  /** Whether the parts of a picture carry numbers. */
  numbers: boolean;
  /** The parts that carry their number anyway. */
  lookAlikes: readonly number[];
  scheme: ColourScheme;
}

export interface Board {
  element: HTMLElement;
  tiles: () => Tiles;
  cells: () => readonly HTMLElement[];
  /** The cell of the tile or the button that an event came from, or -1. */
  cellOf: (event: Event) => number;
  /** Each tile that is elsewhere slides to its cell in `slideMs`. `live` enables moves. */
  show: (tiles: Tiles, slideMs: number, live: boolean) => void;
  focus: (cell: number) => void;
  setLook: (look: TileLook) => void;
  setLabels: (labels: BoardLabels) => void;
  /** Marks the tile in `cell` as the one to move, or none. */
  mark: (cell: number | undefined) => void;
  /** Draws the tiles that a push from `cell` would move as part of the way there. */
  hold: (cell: number, offset: Offset) => void;
  release: () => void;
}

/** A change of parent would cut a slide short, and delay the next move of a fast player. */
const REST_MS = 600;

export function createBoard(): Board {
  const element = createElement('div', 'tray');
  const well = element.appendChild(createElement('div', 'well'));
  const grid = createGrid(well);

  let shown: Tiles = [];
  let isLive = false;
  let tileElements: HTMLElement[] = [];
  let held: number[] = [];
  let labels: BoardLabels | undefined;
  let look: TileLook | undefined;
  let marked: HTMLElement | undefined;
  let restTimer: ReturnType<typeof setTimeout> | undefined;

  const position = (tile: number, offset?: Offset): void => (
    placeTile(tileElements[tile], shown.indexOf(tile), sizeOf(shown), offset)
  );

  function updateGrid(): void {
    // The mark of the gap starts out under the tile that leaves it.
    if (shown.length > 0) position(GAP);
    if (labels) grid.update(shown, labels);
    shown.forEach((tile, cell) => {
      tileElements[tile].classList.toggle('movable', isLive && pushFrom(shown, cell).length > 0);
    });
  }

  function moveIntoCells(): void {
    grid.cells().forEach((button, cell) => {
      const tile = tileElements[shown[cell]];
      if (tile.parentNode !== button) button.append(tile);
    });
  }

  function moveIntoCellsAtRest(): void {
    clearTimeout(restTimer);
    // A tile that leaves its parent loses the touch that is on it.
    restTimer = setTimeout(() => {
      if (held.length > 0 || well.matches(':active')) moveIntoCellsAtRest();
      else moveIntoCells();
    }, REST_MS);
  }

  function applyLook(): void {
    tileElements.forEach((piece, tile) => {
      if (tile === GAP || !look) return;
      colourTile(piece, partOf(tile, sizeOf(shown), look.scheme));
      piece.classList.toggle('numbered', look.numbers || look.lookAlikes.includes(tile));
    });
  }

  function build(size: number): void {
    grid.build(size);
    element.style.setProperty('--size', String(size));
    tileElements = shown.map((_, tile) => createTile(tile, size));
    held = [];
    applyLook();
    moveIntoCells();
    updateGrid();
  }

  return {
    element,
    tiles: () => shown,
    cells: grid.cells,
    focus(cell) {
      updateGrid();
      grid.focus(cell);
    },
    cellOf({ target }) {
      const tile = tileElements.findIndex((piece) => piece.contains(target as Node));
      return tile < 0 ? grid.cells().indexOf(target as HTMLElement) : shown.indexOf(tile);
    },
    show(tiles, slideMs, live) {
      const before = shown;
      [shown, isLive] = [tiles, live];
      const solved = isSolved(tiles);
      if (tiles.length !== before.length) build(sizeOf(tiles));
      else if (solved) {
        // A later change of parent would restart the win's animation. The measuring makes the
        // browser note where each tile is, so that the last one still slides.
        moveIntoCells();
        well.getBoundingClientRect();
      }
      well.style.setProperty('--slide', `${slideMs}ms`);
      tiles.forEach((tile, cell) => {
        const isElsewhere = before[cell] !== tile || before.length !== tiles.length;
        if (isElsewhere && tile !== GAP) position(tile);
      });
      element.classList.toggle('solved', solved);
      afterPaint(updateGrid);
      moveIntoCellsAtRest();
    },
    setLook(next) {
      look = next;
      applyLook();
      const { picture } = next;
      element.classList.toggle('pictured', picture !== undefined);
      element.style.setProperty('--picture', picture === undefined ? null : `url("${picture}")`);
    },
    setLabels(next) {
      labels = next;
      updateGrid();
    },
    mark: (cell) => {
      marked?.removeAttribute('data-hint');
      marked = cell === undefined ? undefined : tileElements[shown[cell]];
      marked?.setAttribute('data-hint', pushFrom(shown, cell ?? 0)[0]);
    },
    hold(cell, offset) {
      const push = pushFrom(shown, cell);
      const step = (shown.indexOf(GAP) - cell) / push.length;
      held = push.map((_, index) => shown[cell + step * index]);
      held.forEach((tile) => position(tile, offset));
    },
    release() {
      held.splice(0).forEach((tile) => position(tile));
    },
  };
}
