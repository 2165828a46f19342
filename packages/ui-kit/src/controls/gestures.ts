export interface Gesture {
  /** The pointer has left its starting spot; called for each move from then on. */
  onDrag?: (dx: number, dy: number, event: PointerEvent) => void;
  /** A finger or pen has rested on its starting spot. No tap follows. */
  onLongPress?: () => void;
  /** Released without a drag or a long press. */
  onTap?: (event: PointerEvent) => void;
  /** Always last. `cancelled` means that the browser took the pointer, to scroll for instance. */
  onEnd?: (end: { dx: number; dy: number; dragged: boolean; cancelled: boolean }) => void;
}

const SLOP_PX = 8;
const LONG_PRESS_MS = 350;

/** Follows one pointer from its `pointerdown` to its end. Returns a way to cancel it. */
export function trackPointer(down: PointerEvent, gesture: Gesture): () => void {
  const tracking = new AbortController();
  const travel = { dx: 0, dy: 0, dragged: false };
  let held = false;
  const hold = gesture.onLongPress && down.pointerType !== 'mouse' ? setTimeout(() => {
    held = true;
    gesture.onLongPress?.();
  }, LONG_PRESS_MS) : undefined;

  function end(release?: PointerEvent): void {
    if (tracking.signal.aborted) return;
    tracking.abort();
    clearTimeout(hold);
    if (release && !travel.dragged && !held) gesture.onTap?.(release);
    gesture.onEnd?.({ ...travel, cancelled: !release });
  }

  const on = (type: 'pointermove' | 'pointerup' | 'pointercancel', handle: (event: PointerEvent) => void): void => {
    window.addEventListener(type, (event) => {
      if (event.pointerId === down.pointerId) handle(event);
    }, { signal: tracking.signal });
  };
  on('pointermove', (event) => {
    travel.dx = event.clientX - down.clientX;
    travel.dy = event.clientY - down.clientY;
    travel.dragged ||= Math.hypot(travel.dx, travel.dy) > SLOP_PX;
    if (!travel.dragged) return;
    clearTimeout(hold);
    gesture.onDrag?.(travel.dx, travel.dy, event);
  });
  on('pointerup', end);
  on('pointercancel', () => end());
  return () => end();
}
