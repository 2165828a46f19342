// What one tab hears in a talk: the microphone, the words on screen and the squeaky repeat.
import {
  computed, effect, signal, type ReadonlySignal,
} from '@preact/signals-core';
import { isAwake } from '../rules/pet.ts';
import { tidyPhrase } from '../rules/talk/phrase.ts';
import { listen, type SpeechEvent, type SpeechFailure } from '../senses/recognition.ts';
import type { PetGame } from './game.ts';

const PHRASE_STAYS_MS = 10_000;

/** `needs-consent` is his own question to the player, and `asking` is the browser's. */
type MicrophoneState = 'off' | 'needs-consent' | 'asking' | 'open';

export interface Hearing {
  microphone: ReadonlySignal<MicrophoneState | SpeechFailure>;
  heard: ReadonlySignal<{ text: string; finished: boolean } | undefined>;
  /** Shows a finished phrase, and repeats it if he may and can. Tells whether he does. */
  hear: (phrase: string, mayRepeat: boolean) => boolean;
  /** Sets who is told of each phrase that the recogniser finishes. */
  onPhrase: (listener: (phrase: string) => void) => void;
}

export interface VoiceOptions {
  lang: ReadonlySignal<string>;
}

export function createHearing(
  game: PetGame,
  { lang }: VoiceOptions,
  wanted: ReadonlySignal<boolean>,
): Hearing {
  const state = signal<MicrophoneState>('off');
  const failure = game.speechFailure;
  const heard = signal<{ text: string; finished: boolean }>();
  const { voice } = game.speech;
  const mustWaitForVoice = computed(() => voice.value?.speaking.value === true && state.value !== 'needs-consent');
  const awake = computed(() => isAwake(game.pet.value));
  let tell: ((phrase: string) => void) | undefined;

  function onSpeech(event: SpeechEvent): void {
    switch (event.type) {
      case 'needs-consent':
        state.value = 'needs-consent';
        return;
      case 'asking':
        state.value = 'asking';
        game.sense('prompt');
        return;
      case 'open':
        // The recogniser restarts every few seconds. A restart must not reset the silence timer.
        if (state.peek() === 'asking') game.sense('phrase-pending');
        state.value = 'open';
        return;
      case 'words':
        heard.value = { text: tidyPhrase(event.text), finished: false };
        game.sense('phrase-pending');
        return;
      case 'phrase':
        tell?.(event.text);
        return;
      case 'failed':
        failure.value = event.cause;
        game.sense('phrase-pending');
    }
  }

  effect(() => {
    const allowed = game.microphoneConsent.allowed.value;
    if (!wanted.value || failure.value || allowed === false) return undefined;
    // The microphone is off while he speaks, or he would hear himself. His question about it opens
    // nothing, and stays where it is.
    if (mustWaitForVoice.value) return undefined;
    const stop = listen({ lang: lang.value, vendorAllowed: allowed === true }, onSpeech);
    return () => {
      stop();
      state.value = 'off';
    };
  });
  wanted.subscribe((talking) => {
    if (talking) failure.value = undefined;
  });
  effect(() => {
    if (voice.value) voice.value.microphoneOpen.value = state.value === 'asking' || state.value === 'open';
  });
  effect(() => {
    if (awake.value) return;
    // Hide the heard phrase, which would cover him when he lies down.
    heard.value = undefined;
  });
  // The screen hides the child's words while he is subdued, and they must not come back after it.
  game.speech.subdued.subscribe((isSubdued) => {
    if (!isSubdued) heard.value = undefined;
  });
  effect(() => {
    if (!heard.value || game.ownTalk.value) return undefined;
    const timer = setTimeout(() => { heard.value = undefined; }, PHRASE_STAYS_MS);
    return () => clearTimeout(timer);
  });

  return {
    microphone: computed(() => failure.value ?? state.value),
    heard,
    onPhrase(listener) { tell = listener; },
    hear(text, mayRepeat) {
      heard.value = { text, finished: true };
      return mayRepeat && voice.peek()?.repeat(text) === true;
    },
  };
}
