// The sign that something asked for is still on its way. However many things wait, there is one.
import { createElement } from '../controls/mount.ts';
import { kitText } from '../text/index.ts';

let waits = 0;
let sign: HTMLElement | undefined;

/** Shows the sign, and returns the way to take it down. */
export function showWaiting(): () => void {
  let isOver = false;
  waits += 1;
  sign ??= createElement('div', 'notice brief waiting');
  sign.setAttribute('aria-live', 'polite');
  // An open dialog lies over everything else.
  ([...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body).append(sign);
  sign.textContent = kitText.peek().waiting;
  return () => {
    if (!isOver) waits -= 1;
    isOver = true;
    if (waits === 0) sign?.remove();
  };
}
