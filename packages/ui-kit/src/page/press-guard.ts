// No press lands on what has only just appeared under the pointer: the second half of a double
// click, or the click that a browser sends after a touch. A control that was already there takes
// its click at once, even if the finger came down beside it: that is how Safari corrects a near
// miss. A board counts as one control, so play is never slowed.

/** Two presses within this are one double click or tap. */
export const DOUBLE_PRESS_MS = 400;
const SAME_SPOT_PX = { mouse: 6, finger: 20 };
const CONTROLS = 'label, button, a, select, input, textarea';
const REST_OF_PRESS = ['pointerup', 'mousedown', 'mouseup', 'dblclick', 'contextmenu'];

interface Press {
  x: number;
  y: number;
  reach: number;
  control: Element | undefined;
  /** Where each control that could be pressed lay when the press began. */
  places: Map<Element, DOMRect>;
  /** Infinity while it is held. */
  endedAt: number;
}

function controlUnder({ target }: Event): Element | undefined {
  if (!(target instanceof Element)) return undefined;
  return target.closest('[role="grid"], label') ?? target.closest(`${CONTROLS}, dialog`) ?? undefined;
}

function placesOfControls({ target, clientX, clientY }: MouseEvent, reach: number): Press['places'] {
  const places: Press['places'] = new Map();
  // All that is outside an open dialog is inert.
  const scope = (target instanceof Element ? target.closest('dialog') : null) ?? document;
  for (const control of scope.querySelectorAll(CONTROLS)) {
    const place = control.getBoundingClientRect();
    const [x, y] = [place.x + place.width / 2, place.y + place.height / 2];
    const isNear = Math.abs(clientX - x) < place.width / 2 + reach
      && Math.abs(clientY - y) < place.height / 2 + reach;
    // A hit test is slow, so only a control within reach is checked for being hidden or covered.
    if (!isNear || control.contains(document.elementFromPoint(x, y))) places.set(control, place);
  }
  return places;
}

function wasThere(control: Element | undefined, press: Press): boolean {
  if (control === press.control) return true;
  const [then, now] = [control && press.places.get(control), control?.getBoundingClientRect()];
  // A pressed button sinks by a few pixels.
  return !!then && !!now && Math.hypot(now.x - then.x, now.y - then.y) <= SAME_SPOT_PX.mouse;
}

export function guardPresses(): void {
  let last: Press | undefined;
  let isDropping = false;

  const isStray = (event: MouseEvent): boolean => last !== undefined
    && event.timeStamp - last.endedAt < DOUBLE_PRESS_MS
    && Math.hypot(event.clientX - last.x, event.clientY - last.y) <= last.reach
    && !wasThere(controlUnder(event), last);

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
        x: down.clientX,
        y: down.clientY,
        reach,
        control: controlUnder(down),
        places: placesOfControls(down, reach),
        endedAt: Infinity,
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
