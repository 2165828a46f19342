// The window through which the field is seen: its size, the upright view, zoom and pan.
import { type ReadonlySignal, signal } from '@preact/signals-core';
import type { Size } from '../../rules/grid.ts';

export interface ScreenPoint {
  x: number;
  y: number;
}

interface CameraPosition extends ScreenPoint {
  /** The cell's size, once the player has chosen one. */
  zoom?: number;
}

/** A rectangle of cells to hold in view. */
export interface CameraFrame {
  /** Its first and its last cell. */
  corners: [number, number];
  /** The cell size to use, given the usual one and the one at which the rectangle just fits. */
  cellSize: (usual: number, fitting: number) => number;
}

export interface Camera {
  size: () => Size;
  upright: ReadonlySignal<boolean>;
  pans: () => boolean;
  /** Whether the field is too big or too fine to do without zoom. */
  zoomable: () => boolean;
  /** A field that is not played on may shrink further, so that the `whole` of it stays in view. */
  arrange: (size: Size, whole: boolean) => void;
  /** While a card takes some of the room, the cells stay put and the window gets shorter. */
  lockCellSize: (isLocked: boolean) => void;
  position: () => CameraPosition;
  moveTo: (position: CameraPosition) => void;
  panBy: (x: number, y: number) => void;
  /** Zooms about a point of the page, or about the middle. */
  zoomBy: (factor: number, about?: ScreenPoint) => void;
  /** Those of the cells that are in the window now. */
  visible: (cells: readonly number[]) => number[];
  /** Pans to a cell, and keeps it in view if a card then takes some of the room. */
  reveal: (cell: number) => void;
  /** The same, without panning now. */
  anchor: (cell: number) => void;
  /** Holds a rectangle in view, until it is called without one. */
  frame: (area?: CameraFrame) => void;
}

const PHONE_WIDTH = 600;
const SMALLEST_CELL = 10;
/** The smallest cell that a finger still hits. */
export const PLAYABLE_CELL = 22;
/** An embed cannot be made wider, so there a whole field is worth slightly smaller cells. */
const EMBEDDED_CELL = 20;
const LARGEST_CELL = 72;
/** A field of a few cells, such as a lesson's, may still grow to this side. */
const SMALL_FIELD = 600;
/** A field that has to pan anyway gets cells of a comfortable size. */
const PANNING_CELL = 28;

interface Fit {
  /** The cell at which the whole field is in view, however small that is. */
  whole: number;
  /** The cell to start with. */
  cell: number;
  rim: number;
}

const largestCell = ({ width, height }: Size): number => (
  Math.max(LARGEST_CELL, Math.floor(SMALL_FIELD / Math.max(width, height)))
);

/** How a field of `shown` columns and rows sits in a room of so many pixels. */
function fit(shown: Size, room: Size, leastCell = PLAYABLE_CELL): Fit {
  const rim = Math.min(room.width, room.height) >= 480 ? 12 : 4;
  const across = Math.floor((room.width - 2 * rim) / shown.width);
  const down = Math.floor((room.height - 2 * rim) / shown.height);
  const whole = Math.min(across, down, largestCell(shown));
  if (whole >= leastCell) return { whole, cell: whole, rim };
  // Where one direction fits, the field pans in the other alone.
  const longer = Math.max(across, down);
  const cell = longer >= PLAYABLE_CELL ? Math.min(longer, PANNING_CELL) : PANNING_CELL;
  return { whole, cell, rim };
}

export function createCamera(room: HTMLElement, pane: HTMLElement, isEmbedded: boolean): Camera {
  const turned = signal(false);
  const leastCell = isEmbedded ? EMBEDDED_CELL : PLAYABLE_CELL;
  let zoomable = false;
  let size: Size = { width: 1, height: 1 };
  let space: Size = { width: 0, height: 0 };
  let whole = false;
  let isSizeLocked = false;
  /** The room that the cells are sized for. */
  let fitRoom = space;
  /** A position that waits for the room to be measured. */
  let pendingPosition: CameraPosition | undefined;
  let upright = false;
  let pans = false;
  let cell = PLAYABLE_CELL;
  let anchored: number | undefined;
  let zoomed: number | undefined;
  let framed: CameraFrame | undefined;
  // Kept here, because reading them from the page would force a layout in the middle of a click.
  let seen = { width: 0, height: 0 };
  let scroll: ScreenPoint = { x: 0, y: 0 };

  const shownSize = (): Size => (upright ? { width: size.height, height: size.width } : size);

  function cornerOf(index: number): ScreenPoint {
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
    const fitted = whole ? fit(shown, space, SMALLEST_CELL) : fit(shown, fitRoom, leastCell);
    if (zoomed) zoomed = Math.min(Math.max(zoomed, fitted.whole, SMALLEST_CELL), largestCell(size));
    cell = Math.round(zoomed ?? fitted.cell);
    const inner = { width: space.width - 2 * fitted.rim, height: space.height - 2 * fitted.rim };
    if (framed) {
      const [first, last] = framed.corners.map(cornerOf);
      cell = framed.cellSize(cell, Math.min(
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
    anchored = index;
    if (!pans) return;
    const { x, y } = cornerOf(index);
    const into = (start: number, at: number, length: number): number => {
      const margin = Math.min(marginCells * cell, (length - cell) / 2);
      return Math.min(Math.max(start, at + cell + margin - length), at - margin);
    };
    pane.scrollTo(into(pane.scrollLeft, x, seen.width), into(pane.scrollTop, y, seen.height));
  }

  /** Lays the field out anew, and pans just enough to show the framed cells and the anchor. */
  function refit(marginCells?: number): void {
    const [before, main] = [cell, anchored];
    layOut();
    if (framed && cell !== before) {
      const [first, last] = framed.corners.map(cornerOf);
      const middle = { x: (first.x + last.x + cell) / 2, y: (first.y + last.y + cell) / 2 };
      pane.scrollTo(middle.x - seen.width / 2, middle.y - seen.height / 2);
    }
    framed?.corners.forEach((corner) => reveal(corner, 0));
    if (main !== undefined) reveal(main, framed ? 0 : marginCells);
  }

  function moveTo(position: CameraPosition): void {
    pendingPosition = space.width === 0 ? position : undefined;
    zoomed = position.zoom;
    layOut();
    pane.scrollTo(position.x, position.y);
  }

  if (isEmbedded) {
    room.dataset.scrolls = 'page';
    // A swipe that scrolls ends in `pointercancel`, so this is a tap or a click.
    pane.addEventListener('pointerup', () => { room.dataset.scrolls = 'field'; }, { once: true });
  }
  pane.addEventListener('scroll', followScroll, { passive: true });
  new ResizeObserver(([{ contentRect }]) => {
    const isCausedByCard = isSizeLocked && contentRect.width === space.width;
    space = contentRect;
    if (!isCausedByCard || space.height > fitRoom.height) fitRoom = space;
    if (pendingPosition) moveTo(pendingPosition);
    refit(isCausedByCard ? 0 : undefined);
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
    lockCellSize(on) {
      isSizeLocked = on;
    },
    position: () => ({ zoom: zoomed, x: pane.scrollLeft, y: pane.scrollTop }),
    moveTo,
    arrange(nextSize, nextWhole) {
      if (nextSize === size && nextWhole === whole) return;
      if (nextWhole) zoomed = undefined;
      if (nextSize !== size) [zoomed, anchored, framed] = [undefined, undefined, undefined];
      size = nextSize;
      whole = nextWhole;
      layOut();
    },
    panBy(x, y) {
      anchored = undefined;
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
    anchor(index) {
      anchored = index;
    },
    frame(area) {
      if (!framed && !area) return;
      framed = area;
      refit(0);
    },
  };
}
