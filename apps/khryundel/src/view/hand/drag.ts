// Tells a drag from a click, for feeding and stroking.
import type { Point } from '../room/scene.ts';

/** Less than this is a click by an unsteady hand. */
const LEAST_DRAG_PX = 10;

interface Drag {
  move: (to: Point) => void;
  end: () => void;
}

/** Reports drags that begin on the element, in page pixels. The click after one is dropped. */
export function watchDrags(element: HTMLElement, begin: (from: Point) => Drag | undefined): void {
  let press: { id: number; from: Point; drag?: Drag } | undefined;
  let dragged = false;

  element.addEventListener('pointerdown', (event) => {
    if (event.button !== 0 || !event.isPrimary) return;
    press?.drag?.end();
    press = { id: event.pointerId, from: { x: event.pageX, y: event.pageY } };
    dragged = false;
    element.setPointerCapture(event.pointerId);
  });
  element.addEventListener('pointermove', ({ pointerId, pageX: x, pageY: y }) => {
    if (press?.id !== pointerId) return;
    if (!dragged && Math.hypot(x - press.from.x, y - press.from.y) >= LEAST_DRAG_PX) {
      dragged = true;
      press.drag = begin(press.from);
    }
    press.drag?.move({ x, y });
  });
  element.addEventListener('lostpointercapture', ({ pointerId }) => {
    if (press?.id !== pointerId) return;
    press.drag?.end();
    press = undefined;
  });
  // A key's click has no `detail`, and follows no drag.
  window.addEventListener('click', (event) => {
    if (dragged && event.detail > 0 && event.composedPath().includes(element)) {
      event.stopImmediatePropagation();
    }
  }, { capture: true });
}
