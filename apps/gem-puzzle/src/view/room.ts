import { embedded } from '@igroteka/ui-kit/host';
import { layout } from '@igroteka/ui-kit/layout';
import { computed, effect, signal } from '@preact/signals-core';

/** Cards under the board need a taller screen than cards beside it. */
const ROOMY_HEIGHTS = { stack: 740, row: 520, wide: 0 };

const height = signal(window.innerHeight);
window.addEventListener('resize', () => {
  height.value = window.innerHeight;
});

/** On a short screen the cards shrink, so that the board need not. An embed grows instead. */
export const compact = computed(() => !embedded && height.value < ROOMY_HEIGHTS[layout.value]);

effect(() => {
  document.documentElement.toggleAttribute('data-compact', compact.value);
});
