// Which arrangement the page takes. Script decides, not media queries: an embed's height follows
// its content, so its layout must never depend on its height.
import { computed, effect, signal } from '@preact/signals-core';
import { openDialogs } from './dialog.ts';
import { embedded, tellHost } from './host.ts';

/** `stack`: one column. `row`: a phone held sideways. `wide`: a column on each side. */
export type Layout = 'stack' | 'row' | 'wide';

const DIALOG_MARGINS = 24;

const measure = () => ({ width: window.innerWidth, height: window.innerHeight });
const viewport = signal(measure());
window.addEventListener('resize', () => {
  viewport.value = measure();
});

export const layout = computed((): Layout => {
  const { width, height } = viewport.value;
  if (embedded) return width >= 960 ? 'wide' : 'stack';
  if (width < 520 || width < height * 1.15) return 'stack';
  return width >= 1000 && height >= 560 ? 'wide' : 'row';
});

const motionQuery = window.matchMedia('(prefers-reduced-motion: reduce)');
export const reducedMotion = signal(motionQuery.matches);
motionQuery.addEventListener('change', () => {
  reducedMotion.value = motionQuery.matches;
});

function reportHeight(): void {
  const dialogs = openDialogs.peek().map((dialog) => dialog.offsetHeight + DIALOG_MARGINS);
  const height = Math.ceil(Math.max(document.body.getBoundingClientRect().height, ...dialogs));
  if (height > 0) tellHost({ igroteka: 'height', height });
}

/** Marks `<html>` for the styles, and keeps an embed's host told of our height. */
export function followLayout(): void {
  const { dataset } = document.documentElement;
  dataset.fit = embedded ? 'content' : 'screen';
  effect(() => {
    dataset.layout = layout.value;
  });
  if (!embedded) return;
  const sizes = new ResizeObserver(reportHeight);
  effect(() => {
    sizes.disconnect();
    [document.body, ...openDialogs.value].forEach((element) => sizes.observe(element));
  });
}
