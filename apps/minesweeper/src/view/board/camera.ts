// The window through which the field is seen: its size, the upright view, zoom and pan.
import { type ReadonlySignal, signal } from '@preact/signals-core';
import type { Size } from '../../rules/grid.ts';
import {
  boundsOf, fit, largestCell, PLAYABLE_CELL, proofCell,
} from './fit.ts';

export interface Point {
  x: number;
  y: number;
}

export interface Lookout extends Point {
  /** The cell's size, once the player has chosen one. */
  zoom?: number;
}

export interface Camera {
  size: () => Size;
  upright: ReadonlySignal<boolean>;
  pans: () => boolean;
  /** Whether the field is too big or too fine to do without zoom. */
  zoomable: () => boolean;
  /** A field that is only watched may shrink further, so that the `whole` of it stays in view. */
  arrange: (size: Size, whole: boolean) => void;
  /** While a card takes some of the room, the cells stay put and the window gets shorter. */
  hold: (held: boolean) => void;
  lookout: () => Lookout;
  lookFrom: (lookout: Lookout) => void;
  panBy: (x: number, y: number) => void;
  /** Zooms about a point of the page, or about the middle. */
  zoomBy: (factor: number, about?: Point) => void;
  /** Those of the cells that are in the window now. */
  visible: (cells: readonly number[]) => number[];
  /** Pans to a cell, and keeps it in view if a card then takes some of the room. */
  reveal: (cell: number) => void;
  /** The same, without panning now. */
  keep: (cell: number) => void;
  /** Holds a proof's cells in view, at a size that can be read. With no cells, lets go. */
  frame: (cells: readonly number[]) => void;
}

const PHONE_WIDTH = 600;
const SMALLEST_CELL = 10;

export function createCamera(room: HTMLElement, pane: HTMLElement, guest: boolean): Camera {
  const turned = signal(false);
  let zoomable = false;
  let size: Size = { width: 1, height: 1 };
  let space: Size = { width: 0, height: 0 };
  let whole = false;
  let held = false;
  /** The room that the cells are sized for. */
  let fitRoom = space;
  /** A lookout that waits for the room to be measured. */
  let awaited: Lookout | undefined;
  let upright = false;
  let pans = false;
  let cell = PLAYABLE_CELL;
  let kept: number | undefined;
  let zoomed: number | undefined;
  /** The first and the last cell of the rectangle that is held in view. */
  let framed: [number, number] | undefined;
  // Kept here, because reading them from the page would force a layout in the middle of a click.
  let seen = { width: 0, height: 0 };
  let scroll: Point = { x: 0, y: 0 };

  const shownSize = (): Size => (upright ? { width: size.height, height: size.width } : size);

  function cornerOf(index: number): Point {
    const [column, row] = [index % size.width, Math.floor(index / size.width)];
    return upright ? { x: row * cell, y: column * cell } : { x: column * cell, y: row * cell };
  }

  function followScroll(): void {
    scroll = pans ? { x: pane.scrollLeft, y: pane.scrollTop } : { x: 0, y: 0 };
    const shown = shownSize();
    const more = {
      left: scroll.x,
      up: scroll.y,
      right: shown.width * cell - seen.width - scroll.x,
      down: shown.height * cell - seen.height - scroll.y,
    };
    for (const [side, pixels] of Object.entries(more)) {
      room.toggleAttribute(`data-more-${side}`, pixels > 1);
    }
  }

  function layOut(): void {
    if (space.width === 0) return;
    const portrait = window.innerHeight > window.innerWidth;
    upright = portrait && space.width < PHONE_WIDTH && size.width > size.height;
    const shown = shownSize();
    const fitted = whole ? fit(shown, space, SMALLEST_CELL) : fit(shown, fitRoom);
    if (zoomed) zoomed = Math.min(Math.max(zoomed, fitted.whole, SMALLEST_CELL), largestCell(size));
    cell = Math.round(zoomed ?? fitted.cell);
    const inner = { width: space.width - 2 * fitted.rim, height: space.height - 2 * fitted.rim };
    if (framed) {
      const [first, last] = framed.map(cornerOf);
      cell = proofCell(cell, Math.min(
        inner.width / ((last.x - first.x) / cell + 1),
        inner.height / ((last.y - first.y) / cell + 1),
      ));
    }
    seen = {
      width: Math.min(shown.width * cell, inner.width),
      height: Math.min(shown.height * cell, inner.height),
    };
    pans = shown.width * cell > seen.width || shown.height * cell > seen.height;
    room.toggleAttribute('data-upright', upright);
    room.toggleAttribute('data-pans', pans);
    room.style.setProperty('--cell', `${cell}px`);
    room.style.setProperty('--rim', `${fitted.rim}px`);
    room.style.setProperty('--columns', String(size.width));
    pane.style.width = `${seen.width}px`;
    pane.style.height = `${seen.height}px`;
    followScroll();
    zoomable = pans || fitted.whole < PLAYABLE_CELL;
    // The page rearranges itself around an upright field, which a resize callback must not cause.
    if (turned.peek() !== upright) requestAnimationFrame(() => { turned.value = upright; });
  }

  function reveal(index: number, marginCells = 2): void {
    kept = index;
    if (!pans) return;
    const { x, y } = cornerOf(index);
    const into = (start: number, at: number, length: number): number => {
      const margin = Math.min(marginCells * cell, (length - cell) / 2);
      return Math.min(Math.max(start, at + cell + margin - length), at - margin);
    };
    pane.scrollTo(into(pane.scrollLeft, x, seen.width), into(pane.scrollTop, y, seen.height));
  }

  /** Lays the field out anew, and pans no further than it takes to show what is framed or kept. */
  function refit(marginCells?: number): void {
    const [before, main] = [cell, kept];
    layOut();
    if (framed && cell !== before) {
      const [first, last] = framed.map(cornerOf);
      const middle = { x: (first.x + last.x + cell) / 2, y: (first.y + last.y + cell) / 2 };
      pane.scrollTo(middle.x - seen.width / 2, middle.y - seen.height / 2);
    }
    framed?.forEach((corner) => reveal(corner, 0));
    if (main !== undefined) reveal(main, framed ? 0 : marginCells);
  }

  function lookFrom(lookout: Lookout): void {
    awaited = space.width === 0 ? lookout : undefined;
    zoomed = lookout.zoom;
    layOut();
    pane.scrollTo(lookout.x, lookout.y);
  }

  if (guest) {
    room.dataset.guest = 'passing';
    // A swipe that scrolls ends in `pointercancel`, so this is a tap or a click.
    pane.addEventListener('pointerup', () => { room.dataset.guest = 'playing'; }, { once: true });
  }
  pane.addEventListener('scroll', followScroll, { passive: true });
  new ResizeObserver(([{ contentRect }]) => {
    const isCardsDoing = held && contentRect.width === space.width;
    space = contentRect;
    if (!isCardsDoing || space.height > fitRoom.height) fitRoom = space;
    if (awaited) lookFrom(awaited);
    refit(isCardsDoing ? 0 : undefined);
  }).observe(room);

  function visible(cells: readonly number[]): number[] {
    const isWithin = (place: number, start: number, length: number): boolean => (
      (place + 1) * cell > start && place * cell < start + length
    );
    return cells.filter((index) => {
      const column = index % size.width;
      const row = (index - column) / size.width;
      return isWithin(upright ? row : column, scroll.x, seen.width)
        && isWithin(upright ? column : row, scroll.y, seen.height);
    });
  }

  return {
    size: () => size,
    upright: turned,
    pans: () => pans,
    zoomable: () => zoomable,
    hold(on) {
      held = on;
    },
    lookout: () => ({ zoom: zoomed, x: pane.scrollLeft, y: pane.scrollTop }),
    lookFrom,
    arrange(nextSize, nextWhole) {
      if (nextSize === size && nextWhole === whole) return;
      if (nextSize !== size) [zoomed, kept, framed] = [undefined, undefined, undefined];
      size = nextSize;
      whole = nextWhole;
      layOut();
    },
    panBy(x, y) {
      kept = undefined;
      pane.scrollBy(-x, -y);
    },
    zoomBy(factor, about) {
      const before = pane.getBoundingClientRect();
      const point = about ?? { x: before.x + before.width / 2, y: before.y + before.height / 2 };
      const column = (point.x - before.x + pane.scrollLeft) / cell;
      const row = (point.y - before.y + pane.scrollTop) / cell;
      zoomed = (framed ? cell : zoomed ?? cell) * factor;
      framed = undefined;
      layOut();
      const after = pane.getBoundingClientRect();
      pane.scrollTo(column * cell - (point.x - after.x), row * cell - (point.y - after.y));
    },
    visible,
    reveal: (index) => reveal(index),
    keep(index) {
      kept = index;
    },
    frame(cells) {
      if (!framed && cells.length === 0) return;
      framed = boundsOf(size, cells);
      refit(0);
    },
  };
}
