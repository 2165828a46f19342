// Pointer and keys, turned into the few inputs that a game takes.
import type { Court } from './court.ts';
import type { Playing } from './sport.ts';

/** By the key's place, so that any layout works. */
const SIDES: Partial<Record<string, number>> = {
  ArrowLeft: -1, KeyA: -1, ArrowRight: 1, KeyD: 1, ArrowDown: 0, KeyS: 0, Space: 0, Enter: 0,
};

/** Returns its unbinding. `beforePress` lets the game reach the moment of a press that is timed. */
export function watchControls(
  { field, fieldX }: Court,
  playing: Playing,
  { beforePress, onEscape }: { beforePress: () => void; onEscape: () => void },
): () => void {
  const watching = new AbortController();
  const { signal } = watching;

  field.addEventListener('pointerdown', (event) => {
    if (event.button !== 0) return;
    field.setPointerCapture(event.pointerId);
    beforePress();
    playing.point('down', fieldX(event));
  });
  field.addEventListener('pointermove', (event) => {
    // In a game he watches the play, not the pointer.
    event.stopPropagation();
    playing.point('move', fieldX(event));
  });
  field.addEventListener('pointerup', (event) => playing.point('up', fieldX(event)));

  window.addEventListener('keydown', (event) => {
    const { target, code } = event;
    if (event.altKey || event.ctrlKey || event.metaKey || document.querySelector('dialog[open]')) return;
    if (code === 'Escape') onEscape();
    const side = SIDES[code];
    const pressesButton = target instanceof HTMLButtonElement && (code === 'Space' || code === 'Enter');
    if (side === undefined || pressesButton) return;
    event.preventDefault();
    if (event.repeat) return;
    beforePress();
    playing.key(side, true);
  }, { signal });
  window.addEventListener('keyup', ({ code }) => {
    const side = SIDES[code];
    if (side !== undefined) playing.key(side, false);
  }, { signal });

  return () => watching.abort();
}
