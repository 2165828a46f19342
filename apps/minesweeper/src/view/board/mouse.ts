import { type ButtonCode, createMouse } from '../../rules/mouse.ts';
import { cellAt } from './cells.ts';
import type { Controls } from './controls.ts';
import type { Camera } from './camera.ts';

const PRESSES: readonly ButtonCode[] = ['lc', 'mc', 'rc'];
const RELEASES: readonly ButtonCode[] = ['lr', 'mr', 'rr'];
const [LEFT, MIDDLE, RIGHT] = [0, 1, 2];
/** A quick click slips by a few pixels; a drag goes further. */
const DRAG_PIXELS = 12;
const WHEEL_PIXELS_PER_DOUBLING = 300;

/** Mouse events, not pointer events: only they report a second button going down. */
export function listenToMouse(pane: HTMLElement, camera: Camera, controls: Controls): void {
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
      controls.press(chords ? 'chord' : 'tap', chords || (held.has(LEFT) && !chorded) ? cell : undefined);
      if (intent && cell !== undefined) controls.act(intent, cell);
    }

    function down(event: MouseEvent): void {
      const button = buttonOf(event);
      held.add(button);
      if (button === LEFT) chorded = false;
      step(event, button === LEFT && first.shiftKey ? 'sc' : PRESSES[button]);
    }

    function stop(): void {
      controls.press('tap');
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
      const distance = Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY);
      dragging ||= camera.pans() && !held.has(RIGHT) && distance > DRAG_PIXELS;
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
