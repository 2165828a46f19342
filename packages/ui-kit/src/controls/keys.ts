// Which keys belong to the game, and which to the control that has the focus.

const PRESS_KEYS = [' ', 'Enter'];
const SLIDER_KEYS = /^(Arrow|Page|Home|End)/;

/** A command goes by the letter on the key; in a layout with no Latin letters, by its place. */
export const commandKey = ({ key, code }: KeyboardEvent): string => (
  /^[a-z]$/i.test(key) ? `Key${key.toUpperCase()}` : code || key
);

/**
 * Keys pressed anywhere on the page, except in a dialog or a field that has its own use for them.
 * `handle` returns true for a key that it took. Returns its unbinding.
 */
export function onGameKey(handle: (event: KeyboardEvent) => boolean): () => void {
  const binding = new AbortController();
  const options = { signal: binding.signal };
  // A click leaves the focus on its button, but the player's hand goes back to the game.
  let clicked = new WeakSet<Element>();

  function isForControl({ target, key }: KeyboardEvent): boolean {
    if (!(target instanceof Element) || key === 'Escape') return false;
    if (target.matches('[type="range"]')) return SLIDER_KEYS.test(key);
    if (target.matches('input, textarea')) return true;
    return target.matches('button, select, a') && PRESS_KEYS.includes(key) && !clicked.has(target);
  }

  window.addEventListener('pointerdown', ({ target }) => {
    const control = target instanceof Element && target.closest('button, select');
    if (control) clicked.add(control);
  }, options);
  window.addEventListener('keydown', (event) => {
    if (event.key === 'Tab') clicked = new WeakSet();
    if (event.defaultPrevented || isForControl(event) || document.querySelector('dialog[open]')) return;
    if (handle(event)) event.preventDefault();
  }, options);
  return () => binding.abort();
}
