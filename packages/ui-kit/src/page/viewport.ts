// The window as the game sees it. Script picks the layout, not media queries: an embed's height
// follows its width and content, so its layout must never depend on its height.
import {
  computed, effect, signal, type ReadonlySignal,
} from '@preact/signals-core';
import { isEmbedded, isFramed, tellHost } from '../embed/host.ts';
import { FRAME_HEIGHTS } from '../embed/protocol.ts';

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

type Controls = keyof typeof FRAME_HEIGHTS;

const SIGHT_STEPS = 20;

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

const canSeeFrame = (): boolean => isFramed() && typeof IntersectionObserver === 'function';

function followPresence(): ReadonlySignal<boolean> {
  const tabVisible = follow(document, 'visibilitychange', () => !document.hidden);
  // A frame counts as visible even when it is scrolled away or under `display: none`.
  const onScreen = signal(!canSeeFrame());
  if (canSeeFrame()) {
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

/** Tells the styles which part of a tall frame is on screen, so that dialogs open there. */
function followSight(dialogs: Viewport['dialogs']): void {
  const root = document.documentElement;
  let isPinned = false;
  const sight = new IntersectionObserver((entries) => {
    const { top, bottom } = entries[entries.length - 1].intersectionRect;
    // An open dialog stays where it is, and only gains or loses room below.
    if (!isPinned) root.style.setProperty('--seen-top', `${top}px`);
    root.style.setProperty('--seen-bottom', `${bottom || window.innerHeight}px`);
    isPinned = dialogs.peek().length > 0;
  }, { threshold: Array.from({ length: SIGHT_STEPS + 1 }, (_, step) => step / SIGHT_STEPS) });
  dialogs.subscribe(() => {
    isPinned = false;
    sight.disconnect();
    sight.observe(root);
  });
}

/** Fills the height that the element has reserved, and asks for more only if that is too little. */
function fillFrame(size: Viewport['size'], controls: Controls): void {
  const { least, ratio, most } = FRAME_HEIGHTS[controls];
  const reserved = computed(() => Math.min(Math.max(least, size.value.width * ratio), most));
  reserved.subscribe((height) => document.documentElement.style.setProperty('--frame-height', `${height}px`));
  new ResizeObserver(() => {
    const height = document.body.offsetHeight;
    if (height > 0) tellHost({ igroteka: 'height', height, fits: height < reserved.peek() + 1 });
  }).observe(document.body);
}

/** Marks `<html>` for the styles, and keeps an embed's host told of our height. */
export function createViewport(controls: Controls): Viewport {
  const size = follow(window, 'resize', () => ({ width: window.innerWidth, height: window.innerHeight }));
  const layout = computed(() => layoutOf(size.value));
  const motion = window.matchMedia('(prefers-reduced-motion: reduce)');
  const dialogs = followDialogs();
  const { dataset } = document.documentElement;
  dataset.fit = isEmbedded() ? 'content' : 'screen';
  dataset.controls = controls;
  if (isFramed()) dataset.framed = '';
  effect(() => {
    dataset.layout = layout.value;
  });
  if (isEmbedded()) fillFrame(size, controls);
  if (canSeeFrame()) followSight(dialogs);
  return {
    size,
    layout,
    dialogs,
    reducedMotion: follow(motion, 'change', () => motion.matches),
    present: followPresence(),
  };
}
