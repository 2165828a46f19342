// Which keys belong to the game, and which to the control that has the focus.

const PRESS_KEYS = [' ', 'Enter'];
const SLIDER_KEYS = /^(Arrow|Page|Home|End)/;

/** A command goes by the letter on the key; in a layout with no Latin letters, by its place. */
export function commandKey({ key, code }: KeyboardEvent): string {
  if (/^[a-z]$/i.test(key)) return `Key${key.toUpperCase()}`;
  // A named key, such as `Enter` or `Home`, is the same on the number pad.
  return key.length > 1 ? key : code;
}

/**
 * The commands of one mode, by the name of a key that is pressed alone: `KeyH`, `Escape`, `Space`,
 * `Enter`, `ArrowLeft`. `board` gets every other key. An entry that gives false declines its key.
 */
export type KeyTable = Partial<Record<string, (event: KeyboardEvent) => unknown>>;

/** Runs a key's command. Only arrows repeat while they are held. True if the key was taken. */
export function takeKey(table: KeyTable, event: KeyboardEvent, takesLetters = true): boolean {
  const name = commandKey(event);
  const isAlone = !(event.ctrlKey || event.metaKey || event.altKey || event.shiftKey);
  const command = isAlone && (takesLetters || !name.startsWith('Key')) ? table[name] : undefined;
  if (command && event.repeat && !name.startsWith('Arrow')) return true;
  return [command, table.board].some((run) => run !== undefined && run(event) !== false);
}

/**
 * Keys pressed anywhere on the page, except in a dialog or a field that has its own use for them.
 * `handle` returns true for a key that it took. Returns its unbinding.
 */
export function onGameKey(handle: (event: KeyboardEvent) => boolean): () => void {
  const binding = new AbortController();
  const options = { signal: binding.signal };
  // A click leaves the focus on its button, but the player's hand goes back to the game. So
  // Space and Enter are the game's, until Tab is pressed.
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
