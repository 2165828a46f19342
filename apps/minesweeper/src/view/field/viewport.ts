// The window through which the field is seen: its size, the upright view, zoom and pan.
import { type ReadonlySignal, signal } from '@preact/signals-core';
import type { Size } from '../../rules/grid.ts';
import { fit, LARGEST_CELL, PLAYABLE_CELL } from './fit.ts';

export interface Point {
  x: number;
  y: number;
}

export interface Viewport {
  size: () => Size;
  upright: ReadonlySignal<boolean>;
  pans: () => boolean;
  /** Whether the field is too big or too fine to do without zoom. */
  zoomable: () => boolean;
  /** A field that takes no more moves may shrink further, so that all of it stays in view. */
  arrange: (size: Size, finished: boolean) => void;
  panBy: (x: number, y: number) => void;
  /** Zooms about a point of the page, or about the middle. */
  zoomBy: (factor: number, about?: Point) => void;
  /** Those of the cells that are in the window now. */
  visible: (cells: readonly number[]) => number[];
  /** Pans to a cell, and keeps it in view if a card then takes some of the room. */
  reveal: (cell: number) => void;
  /** The same, without panning now. */
  keep: (cell: number) => void;
}

const PHONE_WIDTH = 600;
const SMALLEST_CELL = 10;

export function createViewport(room: HTMLElement, pane: HTMLElement, guest: boolean): Viewport {
  const turned = signal(false);
  let zoomable = false;
  let size: Size = { width: 1, height: 1 };
  let space: Size = { width: 0, height: 0 };
  let finished = false;
  let upright = false;
  let pans = false;
  let cell = PLAYABLE_CELL;
  let kept: number | undefined;
  let zoomed: number | undefined;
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
    const portrait = guest || window.innerHeight > window.innerWidth;
    upright = portrait && space.width < PHONE_WIDTH && size.width > size.height;
    const shown = shownSize();
    const fitted = fit(shown, space, finished ? SMALLEST_CELL : PLAYABLE_CELL);
    if (zoomed) zoomed = Math.min(Math.max(zoomed, fitted.whole, SMALLEST_CELL), LARGEST_CELL);
    cell = Math.round(zoomed ?? fitted.cell);
    pans = cell > fitted.whole;
    seen = {
      width: Math.min(shown.width * cell, space.width - 2 * fitted.rim),
      height: Math.min(shown.height * cell, space.height - 2 * fitted.rim),
    };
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

  function reveal(index: number): void {
    kept = index;
    if (!pans) return;
    const { x, y } = cornerOf(index);
    const into = (start: number, at: number, length: number): number => {
      const margin = Math.min(2 * cell, (length - cell) / 2);
      return Math.min(Math.max(start, at + cell + margin - length), at - margin);
    };
    pane.scrollTo(into(pane.scrollLeft, x, seen.width), into(pane.scrollTop, y, seen.height));
  }

  room.toggleAttribute('data-guest', guest);
  pane.addEventListener('scroll', followScroll, { passive: true });
  new ResizeObserver(([{ contentRect }]) => {
    space = contentRect;
    layOut();
    if (kept !== undefined) reveal(kept);
  }).observe(room);

  function isVisible(index: number): boolean {
    const { x, y } = cornerOf(index);
    return x + cell > scroll.x && x < scroll.x + seen.width
      && y + cell > scroll.y && y < scroll.y + seen.height;
  }

  return {
    size: () => size,
    upright: turned,
    pans: () => pans,
    zoomable: () => zoomable,
    arrange(nextSize, nextFinished) {
      if (nextSize === size && nextFinished === finished) return;
      if (nextSize !== size) [zoomed, kept] = [undefined, undefined];
      size = nextSize;
      finished = nextFinished;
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
      zoomed = (zoomed ?? cell) * factor;
      layOut();
      const after = pane.getBoundingClientRect();
      pane.scrollTo(column * cell - (point.x - after.x), row * cell - (point.y - after.y));
    },
    visible: (cells) => (pans ? cells.filter(isVisible) : [...cells]),
    reveal,
    keep(index) {
      kept = index;
    },
  };
}
