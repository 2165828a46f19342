// No press lands on what has only just appeared under the pointer: the second half of a double
// click, or the click that a browser sends after a touch. A press anywhere else, or on the same
// control again, goes through at once. A board counts as one control, so play is never slowed.

/** Two presses within this are one double click or tap. */
export const DOUBLE_PRESS_MS = 400;
const SAME_SPOT_PX = { mouse: 6, finger: 20 };
const REST_OF_PRESS = ['pointerup', 'mousedown', 'mouseup', 'dblclick', 'contextmenu'];

interface Press {
  x: number;
  y: number;
  reach: number;
  control: Element | undefined;
  /** Infinity while it is held. */
  endedAt: number;
}

function controlUnder({ target }: Event): Element | undefined {
  if (!(target instanceof Element)) return undefined;
  return target.closest('[role="grid"], label')
    ?? target.closest('button, a, select, input, textarea, dialog') ?? undefined;
}

export function guardPresses(): void {
  let last: Press | undefined;
  let isDropping = false;

  const isStray = (event: MouseEvent): boolean => last !== undefined
    && event.timeStamp - last.endedAt < DOUBLE_PRESS_MS
    && Math.hypot(event.clientX - last.x, event.clientY - last.y) <= last.reach
    && controlUnder(event) !== last.control;

  function drop(event: Event): void {
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  function listen(type: string, listener: (event: PointerEvent) => void): void {
    window.addEventListener(type, listener as EventListener, { capture: true });
  }

  listen('pointerdown', (down) => {
    isDropping = down.isPrimary && isStray(down);
    if (isDropping) drop(down);
    else {
      const reach = SAME_SPOT_PX[down.pointerType === 'mouse' ? 'mouse' : 'finger'];
      last = {
        x: down.clientX, y: down.clientY, reach, control: controlUnder(down), endedAt: Infinity,
      };
    }
  });
  REST_OF_PRESS.forEach((type) => listen(type, (event) => {
    if (isDropping) drop(event);
  }));
  ['pointerup', 'pointercancel'].forEach((type) => listen(type, ({ timeStamp }) => {
    if (last) last.endedAt = Math.min(last.endedAt, timeStamp);
  }));
  listen('click', (click) => {
    // The keyboard and scripts click with no count.
    if (click.detail > 0 && (isDropping || isStray(click))) drop(click);
    isDropping = false;
  });
  listen('keydown', () => {
    last = undefined;
    isDropping = false;
  });
}
