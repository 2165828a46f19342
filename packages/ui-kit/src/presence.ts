import { computed, signal } from '@preact/signals-core';
import { framed } from './host.ts';

const tabVisible = signal(!document.hidden);
document.addEventListener('visibilitychange', () => {
  tabVisible.value = !document.hidden;
});

// A frame counts as visible even when it is scrolled away or under `display: none`.
const canTell = framed && typeof IntersectionObserver === 'function';
const onScreen = signal(!canTell);
if (canTell) {
  new IntersectionObserver((entries) => {
    onScreen.value = entries[entries.length - 1].isIntersecting;
  }).observe(document.documentElement);
}

/** Whether the player can see the game: its tab is shown, and its frame is on screen. */
export const present = computed(() => tabVisible.value && onScreen.value);
