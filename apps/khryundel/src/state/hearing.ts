// One tab's ears in a talk: the microphone, the words on screen and the squeaky repeat.
import {
  batch, computed, effect, signal, untracked, type ReadonlySignal,
} from '@preact/signals-core';
import { isAwake } from '../rules/pet.ts';
import { tidyPhrase } from '../rules/talk/phrase.ts';
import { echo, localVoice } from '../senses/echo.ts';
import { listen, type SpeechEvent, type SpeechFailure } from '../senses/speech.ts';
import type { PetGame } from './game.ts';

const PHRASE_STAYS_MS = 10_000;

type Microphone = 'off' | 'asking' | 'open' | SpeechFailure;

export interface Hearing {
  microphone: ReadonlySignal<Microphone>;
  /** The audio may leave the device, and this is the talk in which we say so. */
  vendorNotice: ReadonlySignal<boolean>;
  heard: ReadonlySignal<{ text: string; finished: boolean } | undefined>;
  /** Shows a finished phrase, and repeats it where he can. Tells whether he does. */
  hear: (phrase: string) => boolean;
  /** Sets who is told of each phrase that the recogniser finishes. */
  onPhrase: (listener: (phrase: string) => void) => void;
}

export interface Voicing {
  lang: ReadonlySignal<string>;
  loudness: ReadonlySignal<number>;
}

export function createHearing(
  game: PetGame,
  { lang, loudness }: Voicing,
  wanted: ReadonlySignal<boolean>,
): Hearing {
  const state = signal<'off' | 'asking' | 'open'>('off');
  const failure = game.speechFailure;
  const vendorNotice = signal(false);
  const heard = signal<{ text: string; finished: boolean }>();
  /** Cuts the repeat short, for as long as there is one. */
  const hush = signal<() => void>();
  const awake = computed(() => isAwake(game.pet.value));
  let tell: ((phrase: string) => void) | undefined;

  function onSpeech(event: SpeechEvent): void {
    switch (event.type) {
      case 'asking':
        state.value = 'asking';
        game.sense('prompt');
        if (event.onDevice || game.choices.value.toldOfVendor) return;
        vendorNotice.value = true;
        game.choices.set({ toldOfVendor: true });
        return;
      case 'open':
        // The recogniser restarts every few seconds, which is no end to the silence.
        if (state.peek() === 'asking') game.sense('murmur');
        state.value = 'open';
        return;
      case 'words':
        heard.value = { text: tidyPhrase(event.text), finished: false };
        game.sense('murmur');
        return;
      case 'phrase':
        tell?.(event.text);
        return;
      case 'failed':
        // Where the microphone never opened, the notice is still owed.
        if (vendorNotice.peek() && state.peek() === 'asking') game.choices.set({ toldOfVendor: false });
        failure.value = event.cause;
        game.sense('murmur');
    }
  }

  effect(() => {
    // The microphone is off while he repeats a phrase, or he would hear himself.
    if (!wanted.value || failure.value || hush.value) return undefined;
    const stop = listen(lang.value, onSpeech);
    return () => {
      stop();
      state.value = 'off';
    };
  });
  wanted.subscribe((talking) => {
    vendorNotice.value = false;
    if (!talking) return;
    failure.value = undefined;
    // Browsers begin to load their voices when first asked for them.
    localVoice(lang.peek());
  });
  effect(() => {
    if (awake.value) return;
    untracked(() => hush.value?.());
    // He lies down just where the phrase is shown.
    heard.value = undefined;
  });
  effect(() => {
    if (!heard.value || game.ownTalk.value) return undefined;
    const timer = setTimeout(() => { heard.value = undefined; }, PHRASE_STAYS_MS);
    return () => clearTimeout(timer);
  });

  return {
    microphone: computed(() => failure.value ?? state.value),
    vendorNotice,
    heard,
    onPhrase(listener) { tell = listener; },
    hear: (text) => batch(() => {
      heard.value = { text, finished: true };
      hush.peek()?.();
      if (game.choices.value.echo) {
        const voicing = { lang: lang.peek(), volume: loudness.peek() };
        hush.value = echo(text, voicing, () => { hush.value = undefined; });
      }
      return hush.peek() !== undefined;
    }),
  };
}
