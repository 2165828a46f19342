import { isFramed } from '@igroteka/ui-kit/embed/host';
import type { ReadonlySignal } from '@preact/signals-core';

/** Less than this cannot hold him and the whole screen's controls. */
const CRAMPED_PX = { upright: 480, sideways: 280 };

/**
 * A phone's keyboard covers the page without resizing it. While it is up, the styles fit him, his
 * words and the field into the part that is left.
 */
export function makeRoomForKeyboard(field: HTMLElement, shown: ReadonlySignal<boolean>): void {
  const { visualViewport: visible } = window;
  if (!visible || isFramed()) return;
  const root = document.documentElement;
  const fit = (): void => {
    const least = CRAMPED_PX[root.dataset.layout === 'stack' ? 'upright' : 'sideways'];
    // A page that is pinched larger has a small visual viewport too.
    const cramped = visible.height * visible.scale < least;
    root.toggleAttribute('data-keyboard', cramped && shown.peek() && document.activeElement === field);
    root.style.setProperty('--visible-top', `${visible.offsetTop}px`);
    root.style.setProperty('--visible-height', `${visible.height * visible.scale}px`);
  };
  for (const type of ['resize', 'scroll']) visible.addEventListener(type, fit);
  for (const type of ['focus', 'blur']) field.addEventListener(type, fit);
  shown.subscribe(fit);
}
