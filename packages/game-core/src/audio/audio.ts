// Sound that costs nothing until the first gesture, and never makes a game wait or fail.
import { effect, type ReadonlySignal } from '@preact/signals-core';
import { afterPaint } from '../scheduling.ts';
import type { Sounds, Speaker, PlayOptions } from './speaker.ts';

export interface Audio<Name extends string> {
  /** Dropped before the first gesture, in a hidden tab and at volume 0. */
  play: (name: Name, options?: PlayOptions) => void;
}

export function createAudio<Name extends string>(
  sounds: Sounds<Name>,
  /** From 0, which is mute, to 1. */
  volume: ReadonlySignal<number>,
): Audio<Name> {
  // The game's sounds may themselves arrive after the first gesture.
  let touched = (navigator as Partial<Navigator>).userActivation?.hasBeenActive ?? false;
  let speaker: Speaker<Name> | undefined;
  let loading: Promise<void> | undefined;
  // Only the latest sound waits for the load; a queue would all play at once.
  let waiting: [Name, PlayOptions] | undefined;

  function prepare(): void {
    if (!touched || volume.peek() === 0) return;
    loading ??= import('./speaker.ts')
      .then(async ({ createSpeaker }) => {
        // An audio context is slow to make, and must not hold up the first move.
        await new Promise<void>((resolve) => { afterPaint(resolve); });
        const ready = createSpeaker(sounds);
        effect(() => ready.setVolume(volume.value));
        speaker = ready;
        if (waiting) ready.play(...waiting);
      })
      .catch(() => {
        loading = undefined;
      });
  }

  function onGesture({ type }: Event): void {
    touched = true;
    if (type !== 'pointerdown') prepare();
    speaker?.wake();
  }

  for (const type of ['pointerdown', 'pointerup', 'keydown', 'click']) {
    globalThis.addEventListener(type, onGesture, { capture: true, passive: true });
  }
  // If a gesture came earlier, load now, so that the next one can unlock the context.
  prepare();

  return {
    play(name, options = {}) {
      if (!touched || document.hidden || volume.peek() === 0) return;
      prepare();
      waiting = [name, options];
      // Starting a sound takes a good part of a frame, which the move needs more.
      const ready = speaker;
      if (ready) afterPaint(() => ready.play(name, options));
    },
  };
}
