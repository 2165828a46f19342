// Turns keys, and clicks that come from no pointer, into presses on cells.
import type { Size } from '../../rules/grid.ts';
import type { Camera } from './camera.ts';
import { cellAt } from './cells.ts';
import type { FieldInput } from './pointer.ts';

export const ZOOM_STEP = 1.25;
const PAGE = 10;
const ZOOMS: Partial<Record<string, number>> = { '+': ZOOM_STEP, '=': ZOOM_STEP, '-': 1 / ZOOM_STEP };
/** Cells to the right and down, as seen on the screen. */
const STEPS: Partial<Record<string, [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  PageUp: [0, -PAGE],
  PageDown: [0, PAGE],
  Home: [-Infinity, 0],
  End: [Infinity, 0],
};
/** A click or a context menu this soon after a pointer event was caused by it. */
const ECHO_MS = 500;

const within = (value: number, count: number): number => Math.min(Math.max(value, 0), count - 1);

function cellAfter(cell: number, event: KeyboardEvent, size: Size, upright: boolean) {
  if (event.ctrlKey && event.key === 'Home') return 0;
  if (event.ctrlKey && event.key === 'End') return size.width * size.height - 1;
  const step = STEPS[event.key];
  if (!step) return undefined;
  const [right, down] = upright ? [...step].reverse() : step;
  const row = within(Math.floor(cell / size.width) + down, size.height);
  return row * size.width + within((cell % size.width) + right, size.width);
}

/** Gives the function that acts on a key pressed at a cell, and says whether it was the field's. */
export function createKeyHandler(
  camera: Camera,
  input: FieldInput,
  moveTo: (cell: number) => void,
) {
  return (event: KeyboardEvent, cell: number): boolean => {
    if (event.altKey || event.metaKey) return false;
    const next = cellAfter(cell, event, camera.size(), camera.upright.peek());
    const zoom = ZOOMS[event.key];
    const digs = event.key === 'Enter' || event.key === ' ';
    // The physical key, so that it works in a Russian layout too.
    const marks = event.code === 'KeyF' || event.key === 'f' || (digs && event.shiftKey);
    if (next !== undefined) moveTo(next);
    else if (event.ctrlKey || !(zoom ?? (digs || marks))) return false;
    else if (zoom) {
      camera.zoomBy(zoom);
      camera.reveal(cell);
    } else if (!event.repeat) input.commit(marks ? 'mark' : 'tap', cell);
    return true;
  };
}

/** Screen readers, voice control and the menu key send a bare click or context menu. */
export function listenToBareClicks(pane: HTMLElement, input: FieldInput): void {
  let pointerAt = -Infinity;
  let fingerDown = false;

  function notePointer(event: Event): void {
    pointerAt = event.timeStamp;
    fingerDown = event.type === 'pointerdown';
  }

  function onBareClick(event: Event): void {
    event.preventDefault();
    const cell = cellAt(event.target);
    const isEcho = fingerDown || event.timeStamp - pointerAt < ECHO_MS;
    if (cell !== undefined && !isEcho) input.commit(event.type === 'click' ? 'tap' : 'mark', cell);
  }

  for (const type of ['mousedown', 'mouseup', 'pointerdown', 'pointerup', 'pointercancel']) {
    pane.addEventListener(type, notePointer);
  }
  pane.addEventListener('click', onBareClick);
  pane.addEventListener('contextmenu', onBareClick);
}
