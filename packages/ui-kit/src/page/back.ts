// The browser's Back closes what is open (a dialog, a lesson, a talk) before it leaves the page.
// Each open thing has a history entry, whose state is its depth; the page's own entry has depth 0.
// A frame shares its host's history, and so adds none.
import type { ReadonlySignal } from '@preact/signals-core';
import { isFramed } from '../embed/host.ts';
import { latestAddress, replaceAddress } from './parameters.ts';

/** What is open, the topmost last. */
let layers: { close: () => void }[] = [];
let depth = 0;
/** The depth at which the page loaded. Entries under it may be another document's, so they stay. */
let floor: number | undefined;
/** Our own `history.go` is under way, and its `popstate` must close nothing. */
let isGoingBack = false;

const entryDepth = (): number => Number(window.history.state) || 0;

/** Dropping an entry would cancel a reload or a link that follows a closing at once. */
const DROP_DELAY_MS = 700;
let dropTimer: ReturnType<typeof setTimeout> | undefined;

function cancelDrop(): void {
  clearTimeout(dropTimer);
  window.removeEventListener('beforeunload', cancelDrop);
}

function dropEntries(spare: number): void {
  cancelDrop();
  isGoingBack = true;
  window.history.go(-spare);
}

/** Adds or drops entries until there is one for each open thing. */
function syncHistory(): void {
  if (isGoingBack) return;
  cancelDrop();
  depth = entryDepth();
  replaceAddress(window.location.href, depth);
  floor = Math.min(floor ?? depth, depth);
  const wanted = floor + layers.length;
  for (; depth < wanted; depth += 1) window.history.pushState(depth + 1, '');
  if (depth === wanted) return;
  dropTimer = setTimeout(dropEntries, DROP_DELAY_MS, depth - wanted);
  window.addEventListener('beforeunload', cancelDrop);
}

function onTraversal({ state }: PopStateEvent): void {
  // Any other entry is a link that was pasted into this page.
  if (state === null || state === depth) return;
  // The entry still has the address of the time when it was left.
  replaceAddress(latestAddress());
  // A spare entry that was not dropped yet does not count as a step back.
  const kept = isGoingBack ? layers.length : layers.length - (depth - entryDepth());
  layers.slice(Math.max(kept, 0)).reverse().forEach(({ close }) => close());
  isGoingBack = false;
  if (kept < 0) window.history.go(-1 - entryDepth());
  syncHistory();
}

/** Brings the history into line with what is open. */
export function followBack(): void {
  if (isFramed()) return;
  window.addEventListener('popstate', onTraversal);
  // Not at once: a dialog that opens as another closes takes over its entry.
  queueMicrotask(syncHistory);
}

/** Back calls `close` until the returned function is called, as it must be on any closing. */
export function closeOnBack(close: () => void): () => void {
  const layer = { close };
  layers.push(layer);
  followBack();
  return () => {
    layers = layers.filter((other) => other !== layer);
    followBack();
  };
}

export function closeOnBackWhile(isOpen: ReadonlySignal<boolean>, close: () => void): void {
  let release: (() => void) | undefined;
  isOpen.subscribe((open) => {
    release?.();
    release = open ? closeOnBack(close) : undefined;
  });
}
