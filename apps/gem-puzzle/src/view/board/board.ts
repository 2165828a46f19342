// The painted tiles and the accessible grid, kept apart so that a move waits for the tiles alone.
// The grid hears of it after the paint. Once the tiles rest, each is put inside its cell's button,
// which is how a screen reader's finger finds that button; where it is drawn does not change.
import { afterPaint } from '@igroteka/game-core/scheduling';
import { createElement } from '@igroteka/ui-kit/controls/mount';
import {
  GAP, isSolved, pushFrom, sizeOf, type Tiles,
} from '../../rules/board.ts';
import { partOf, type Scheme } from '../../rules/colours.ts';
import { createGrid, type Labels } from './grid.ts';
import {
  colour, createTile, place, type Offset,
} from './tile.ts';
import './board.css';

export interface Look {
  /** The address of a square picture; none for gems. */
  picture: string | undefined;
  /** Whether the parts of a picture carry numbers. */
  numbers: boolean;
  /** The parts that carry their number anyway. */
  lookAlikes: readonly number[];
  scheme: Scheme;
}

export interface Board {
  element: HTMLElement;
  tiles: () => Tiles;
  cells: () => readonly HTMLElement[];
  /** The cell of the tile or the button that an event came from, or -1. */
  cellOf: (event: Event) => number;
  /** Each tile that is elsewhere slides to its cell in `slideMs`. Only a `live` one moves. */
  show: (tiles: Tiles, slideMs: number, live: boolean) => void;
  focus: (cell: number) => void;
  dress: (look: Look) => void;
  label: (labels: Labels) => void;
  /** Marks the tile in `cell` as the one to move, or none. */
  mark: (cell: number | undefined) => void;
  /** Draws the tiles that a push from `cell` would move as part of the way there. */
  hold: (cell: number, offset: Offset) => void;
  release: () => void;
}

/** A change of parent would cut a slide short, and hold up the next move of a steady hand. */
const REST_MS = 600;

export function createBoard(): Board {
  const element = createElement('div', 'tray');
  const well = element.appendChild(createElement('div', 'well'));
  const grid = createGrid(well);

  let shown: Tiles = [];
  let isLive = false;
  let pieces: HTMLElement[] = [];
  let held: number[] = [];
  let labels: Labels | undefined;
  let look: Look | undefined;
  let marked: HTMLElement | undefined;
  let resting: ReturnType<typeof setTimeout> | undefined;

  const send = (tile: number, offset?: Offset): void => (
    place(pieces[tile], shown.indexOf(tile), sizeOf(shown), offset)
  );

  function tell(): void {
    // The mark of the gap starts out under the tile that leaves it.
    if (shown.length > 0) send(GAP);
    if (labels) grid.tell(shown, labels);
    shown.forEach((tile, cell) => {
      pieces[tile].classList.toggle('movable', isLive && pushFrom(shown, cell).length > 0);
    });
  }

  function seat(): void {
    grid.cells().forEach((button, cell) => {
      if (pieces[shown[cell]].parentNode !== button) button.append(pieces[shown[cell]]);
    });
  }

  function seatAtRest(): void {
    clearTimeout(resting);
    // A tile that leaves its parent loses the finger that is on it.
    resting = setTimeout(() => (held.length > 0 || well.matches(':active') ? seatAtRest() : seat()), REST_MS);
  }

  function dressTiles(): void {
    pieces.forEach((piece, tile) => {
      if (tile === GAP || !look) return;
      colour(piece, partOf(tile, sizeOf(shown), look.scheme));
      piece.classList.toggle('numbered', look.numbers || look.lookAlikes.includes(tile));
    });
  }

  function build(size: number): void {
    grid.build(size);
    element.style.setProperty('--size', String(size));
    pieces = shown.map((_, tile) => createTile(tile, size));
    held = [];
    dressTiles();
    seat();
    tell();
  }

  return {
    element,
    tiles: () => shown,
    cells: grid.cells,
    focus(cell) {
      tell();
      grid.focus(cell);
    },
    cellOf({ target }) {
      const tile = pieces.findIndex((piece) => piece.contains(target as Node));
      return tile < 0 ? grid.cells().indexOf(target as HTMLElement) : shown.indexOf(tile);
    },
    show(tiles, slideMs, live) {
      const before = shown;
      [shown, isLive] = [tiles, live];
      const solved = isSolved(tiles);
      if (tiles.length !== before.length) build(sizeOf(tiles));
      else if (solved) {
        // Seated later, a tile would begin its cheer again. Measuring gives its slide a start.
        seat();
        well.getBoundingClientRect();
      }
      well.style.setProperty('--slide', `${slideMs}ms`);
      tiles.forEach((tile, cell) => {
        const isElsewhere = before[cell] !== tile || before.length !== tiles.length;
        if (isElsewhere && tile !== GAP) send(tile);
      });
      element.classList.toggle('solved', solved);
      afterPaint(tell);
      seatAtRest();
    },
    dress(next) {
      look = next;
      dressTiles();
      const { picture } = next;
      element.classList.toggle('pictured', picture !== undefined);
      element.style.setProperty('--picture', picture === undefined ? null : `url("${picture}")`);
    },
    label(next) {
      labels = next;
      tell();
    },
    mark: (cell) => {
      marked?.removeAttribute('data-hint');
      marked = cell === undefined ? undefined : pieces[shown[cell]];
      marked?.setAttribute('data-hint', pushFrom(shown, cell ?? 0)[0]);
    },
    hold(cell, offset) {
      const push = pushFrom(shown, cell);
      const step = (shown.indexOf(GAP) - cell) / push.length;
      held = push.map((_, index) => shown[cell + step * index]);
      held.forEach((tile) => send(tile, offset));
    },
    release() {
      held.splice(0).forEach((tile) => send(tile));
    },
  };
}
