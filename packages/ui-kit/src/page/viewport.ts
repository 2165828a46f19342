// The window as the game sees it. Script picks the layout, not media queries: an embed's height
// follows its content, so its layout must never depend on its height.
import {
  computed, effect, signal, type ReadonlySignal,
} from '@preact/signals-core';
import { isEmbedded, isFramed, tellHost } from '../embed/host.ts';

/** `stack`: one column. `row`: a phone held sideways. `wide`: a column on each side. */
export type Layout = 'stack' | 'row' | 'wide';

export interface Viewport {
  size: ReadonlySignal<{ width: number; height: number }>;
  layout: ReadonlySignal<Layout>;
  reducedMotion: ReadonlySignal<boolean>;
  /** Whether the player can see the game: its tab is shown, and its frame is on screen. */
  present: ReadonlySignal<boolean>;
  /** The dialogs now open, the topmost last. */
  dialogs: ReadonlySignal<readonly HTMLDialogElement[]>;
}

const DIALOG_MARGINS = 24;

function follow<Value>(
  target: EventTarget,
  type: string,
  read: () => Value,
): ReadonlySignal<Value> {
  const current = signal(read());
  target.addEventListener(type, () => {
    current.value = read();
  });
  return current;
}

function layoutOf({ width, height }: Viewport['size']['value']): Layout {
  if (isEmbedded()) return width >= 960 ? 'wide' : 'stack';
  if (width < 520 || width < height * 1.15) return 'stack';
  return width >= 1000 && height >= 560 ? 'wide' : 'row';
}

function followPresence(): ReadonlySignal<boolean> {
  const tabVisible = follow(document, 'visibilitychange', () => !document.hidden);
  // A frame counts as visible even when it is scrolled away or under `display: none`.
  const canTell = isFramed() && typeof IntersectionObserver === 'function';
  const onScreen = signal(!canTell);
  if (canTell) {
    new IntersectionObserver((entries) => {
      onScreen.value = entries[entries.length - 1].isIntersecting;
    }).observe(document.documentElement);
  }
  return computed(() => tabVisible.value && onScreen.value);
}

function followDialogs(): Viewport['dialogs'] {
  const dialogs = signal<readonly HTMLDialogElement[]>([]);
  new MutationObserver(() => {
    dialogs.value = [...document.querySelectorAll('dialog')];
  }).observe(document.body, { childList: true });
  return dialogs;
}

function reportHeight(dialogs: Viewport['dialogs']): void {
  const sizes = new ResizeObserver(() => {
    const heights = dialogs.peek().map((dialog) => dialog.offsetHeight + DIALOG_MARGINS);
    const height = Math.ceil(Math.max(document.body.getBoundingClientRect().height, ...heights));
    if (height > 0) tellHost({ igroteka: 'height', height });
  });
  effect(() => {
    sizes.disconnect();
    [document.body, ...dialogs.value].forEach((element) => sizes.observe(element));
  });
}

/** Marks `<html>` for the styles, and keeps an embed's host told of our height. */
export function createViewport(): Viewport {
  const size = follow(window, 'resize', () => ({ width: window.innerWidth, height: window.innerHeight }));
  const layout = computed(() => layoutOf(size.value));
  const motion = window.matchMedia('(prefers-reduced-motion: reduce)');
  const dialogs = followDialogs();
  const { dataset } = document.documentElement;
  dataset.fit = isEmbedded() ? 'content' : 'screen';
  effect(() => {
    dataset.layout = layout.value;
  });
  if (isEmbedded()) reportHeight(dialogs);
  return {
    size,
    layout,
    dialogs,
    reducedMotion: follow(motion, 'change', () => motion.matches),
    present: followPresence(),
  };
}
