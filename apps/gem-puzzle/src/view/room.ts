import { embedded } from '@igroteka/ui-kit/host';
import { layout } from '@igroteka/ui-kit/layout';
import { computed, effect, signal } from '@preact/signals-core';

const query = window.matchMedia('(max-height: 739px)');
const isShort = signal(query.matches);
query.addEventListener('change', () => {
  isShort.value = query.matches;
});

/** On a short screen the cards shrink, so that the board need not. An embed grows instead. */
export const compact = computed(() => !embedded && isShort.value && layout.value !== 'wide');

effect(() => {
  document.documentElement.toggleAttribute('data-compact', compact.value);
});
