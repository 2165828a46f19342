// Joins his voice to the page: the first gesture, the volume, his mouth and his grunts.
import type { Page } from '@igroteka/ui-kit/page';
import { computed, signal } from '@preact/signals-core';
import { localVoice, primeVoice } from '../../senses/voice.ts';
import type { PetGame } from '../../state/game.ts';
import { createVoice } from '../../state/voice.ts';
import { locale } from '../../text/index.ts';
import type { Scene } from '../room/scene.ts';

const JAW = { open: 22, shut: 3, free: undefined };

export function speakAloud({ viewport, preferences }: Page, game: PetGame, scene: Scene): void {
  // Browsers allow no speech before a gesture. The line that is on show then is said at once.
  const touched = signal(viewport.wasTouched());
  let isPrimed = false;
  function onGesture(): void {
    isPrimed ||= game.choices.value.echo && primeVoice(locale.peek());
    touched.value = true;
  }
  for (const type of ['click', 'keydown']) window.addEventListener(type, onGesture, { capture: true });
  // Browsers begin to load their voices when first asked for them.
  localVoice(locale.peek());

  game.speech.voice.value = createVoice(game, {
    lang: locale,
    volume: computed(() => (
      touched.value && viewport.present.value ? preferences.loudness.value : 0
    )),
    onMouth(state) {
      const isStill = viewport.reducedMotion.peek() && state === 'shut';
      if (!isStill) scene.pig.openMouth(JAW[state]);
    },
    onGrunt: (pitch) => scene.sound('syllable', pitch),
  });
}
