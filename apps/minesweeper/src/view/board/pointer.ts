// Turns the mouse's and the fingers' events into presses on cells, pans and zooms.
import { type ButtonCode, createMouse, type Intent } from '../../rules/input.ts';
import type { Camera, ScreenPoint } from './camera.ts';
import { cellAt, isOpen } from './cells.ts';

/** What the mouse, a finger and the keyboard ask of the field. */
export interface FieldInput {
  /** A finished press: a click, a tap, a long press or a key. */
  commit: (intent: Intent, cell: number) => void;
  /** Shows what a release would open; without a cell, nothing. */
  preview: (intent: Intent, cell?: number) => void;
  /** How long a finger is held to plant a flag. */
  holdMs: () => number;
}

const PRESSES: readonly ButtonCode[] = ['lc', 'mc', 'rc'];
const RELEASES: readonly ButtonCode[] = ['lr', 'mr', 'rr'];
const [LEFT, MIDDLE, RIGHT] = [0, 1, 2];
/** A quick click slips by a few pixels; a drag goes further. */
const MOUSE_DRAG_PIXELS = 12;
const WHEEL_PIXELS_PER_DOUBLING = 300;

/** Mouse events, not pointer events: only they report a second button going down. */
export function listenToMouse(pane: HTMLElement, camera: Camera, input: FieldInput): void {
  /** Follows the mouse from the first button down to the last button up. */
  function follow(first: MouseEvent): void {
    const mouse = createMouse('tap');
    const done = new AbortController();
    const held = new Set<number>();
    // Ctrl and the left button are the right button of a Mac.
    const buttonOf = ({ button }: MouseEvent): number => (
      first.ctrlKey && button === LEFT ? RIGHT : button
    );
    let last = first;
    let dragging = false;
    let chorded = false;

    const cellUnder = ({ target }: MouseEvent): number | undefined => (
      !dragging && pane.contains(target as Node) ? cellAt(target) : undefined
    );

    function step(event: MouseEvent, code?: ButtonCode): void {
      const cell = cellUnder(event);
      const intent = code && mouse(code);
      if (intent === 'chord') chorded = true;
      const chords = held.has(MIDDLE) || (held.has(LEFT) && (held.has(RIGHT) || first.shiftKey));
      input.preview(chords ? 'chord' : 'tap', chords || (held.has(LEFT) && !chorded) ? cell : undefined);
      if (intent && cell !== undefined) input.commit(intent, cell);
    }

    function down(event: MouseEvent): void {
      const button = buttonOf(event);
      held.add(button);
      if (button === LEFT) chorded = false;
      step(event, button === LEFT && first.shiftKey ? 'sc' : PRESSES[button]);
    }

    function stop(): void {
      input.preview('tap');
      done.abort();
    }

    const options = { signal: done.signal, capture: true };
    window.addEventListener('mousedown', (event) => {
      // A lone button going down means that the last release was lost, say to a system menu.
      if ([1, 2, 4].includes(event.buttons)) stop();
      else {
        event.stopPropagation();
        event.preventDefault();
        down(event);
      }
    }, options);
    window.addEventListener('mouseup', (event) => {
      held.delete(buttonOf(event));
      step(event, RELEASES[buttonOf(event)]);
      if (held.size === 0) stop();
    }, options);
    window.addEventListener('mousemove', (event) => {
      const moved = Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY);
      dragging ||= camera.pans() && !held.has(RIGHT) && moved > MOUSE_DRAG_PIXELS;
      if (dragging) {
        camera.panBy(event.clientX - last.clientX, event.clientY - last.clientY);
        last = event;
      }
      step(event);
    }, options);
    down(first);
  }

  pane.addEventListener('mousedown', (event) => {
    if (event.button > RIGHT) return;
    // The middle button would start the browser's own scrolling.
    if (event.button === MIDDLE) event.preventDefault();
    follow(event);
  });
}

export function zoomByWheel(pane: HTMLElement, camera: Camera): void {
  pane.addEventListener('wheel', (event) => {
    // A touchpad's pinch arrives in the same form.
    if (!event.ctrlKey || !camera.zoomable()) return;
    event.preventDefault();
    const factor = 2 ** (-event.deltaY / WHEEL_PIXELS_PER_DOUBLING);
    camera.zoomBy(factor, { x: event.clientX, y: event.clientY });
  }, { passive: false });
}

const TOUCH_DRAG_PIXELS = 10;

const pointOf = (event: PointerEvent): ScreenPoint => ({ x: event.clientX, y: event.clientY });
const distance = (from: ScreenPoint, to: ScreenPoint): number => (
  Math.hypot(to.x - from.x, to.y - from.y)
);

/** A finger taps, holds, drags or pinches. Only the first two ever change a cell. */
export function listenToTouch(pane: HTMLElement, camera: Camera, input: FieldInput): void {
  const fingers = new Map<number, ScreenPoint>();
  let tap: { cell: number, holdAt: number, timer?: number } | undefined;

  function endTap(): void {
    window.clearTimeout(tap?.timer);
    tap = undefined;
    input.preview('tap');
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
    const holdMs = input.holdMs();
    const hold = (): void => {
      endTap();
      input.commit('mark', cell);
    };
    // A number takes no flag, so it may be held for as long as its preview is wanted.
    tap = isOpen(event.target) ? { cell, holdAt: Infinity }
      : { cell, holdAt: event.timeStamp + holdMs, timer: window.setTimeout(hold, holdMs) };
    input.preview('tap', cell);
  });

  pane.addEventListener('pointermove', (event) => {
    const from = fingers.get(event.pointerId);
    const to = pointOf(event);
    if (!from || (tap && distance(from, to) <= TOUCH_DRAG_PIXELS)) return;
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
    input.commit(event.timeStamp >= holdAt ? 'mark' : 'tap', cell);
  });

  pane.addEventListener('pointercancel', (event) => {
    fingers.delete(event.pointerId);
    endTap();
  });
}
