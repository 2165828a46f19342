// A finger taps, holds, drags or pinches. Only the first two ever change a cell.
import { cellAt, isOpen } from './cells.ts';
import type { Controls } from './controls.ts';
import type { Point, Camera } from './camera.ts';

const DRAG_PIXELS = 10;

const pointOf = (event: PointerEvent): Point => ({ x: event.clientX, y: event.clientY });
const distance = (from: Point, to: Point): number => Math.hypot(to.x - from.x, to.y - from.y);

export function listenToTouch(pane: HTMLElement, camera: Camera, controls: Controls): void {
  const fingers = new Map<number, Point>();
  let tap: { cell: number, holdAt: number, timer?: number } | undefined;

  function endTap(): void {
    window.clearTimeout(tap?.timer);
    tap = undefined;
    controls.press('tap');
  }

  pane.addEventListener('pointerdown', (event) => {
    if (event.pointerType === 'mouse') return;
    // No mouse events are to follow.
    event.preventDefault();
    if (event.isPrimary) fingers.clear();
    fingers.set(event.pointerId, pointOf(event));
    endTap();
    const cell = cellAt(event.target);
    if (cell === undefined || !event.isPrimary) return;
    const holdMs = controls.holdMs();
    const hold = (): void => {
      endTap();
      controls.act('mark', cell);
    };
    // A number takes no flag, so it may be held for as long as its preview is wanted.
    tap = isOpen(event.target) ? { cell, holdAt: Infinity }
      : { cell, holdAt: event.timeStamp + holdMs, timer: window.setTimeout(hold, holdMs) };
    controls.press('tap', cell);
  });

  pane.addEventListener('pointermove', (event) => {
    const from = fingers.get(event.pointerId);
    const to = pointOf(event);
    if (!from || (tap && distance(from, to) <= DRAG_PIXELS)) return;
    endTap();
    const other = [...fingers.values()].find((finger) => finger !== from);
    fingers.set(event.pointerId, to);
    const span = other ? distance(from, other) : 0;
    // The other finger stays on its cell, which both zooms and pans.
    if (other && span > 0) camera.zoomBy(distance(to, other) / span, other);
    else camera.panBy(to.x - from.x, to.y - from.y);
  });

  pane.addEventListener('pointerup', (event) => {
    if (!fingers.delete(event.pointerId) || !tap) return;
    const { cell, holdAt } = tap;
    endTap();
    // On a busy page the timer may be late, and a long press must still never dig.
    controls.act(event.timeStamp >= holdAt ? 'mark' : 'tap', cell);
  });

  pane.addEventListener('pointercancel', (event) => {
    fingers.delete(event.pointerId);
    endTap();
  });
}
