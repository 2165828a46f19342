// Says each of his lines aloud, in a voice of the device, or else grunts it. What is to be said
// waits in a queue: the player's phrase, then his line, then whatever is read out after it.
// The microphone closes for an answer in the device's voice. A remark of his own, and any grunt,
// is left out instead, so that a child who has begun to speak is not cut off.
import {
  computed, effect, signal, untracked, type ReadonlySignal,
} from '@preact/signals-core';
import { rhythmOf } from '../rules/rhythm.ts';
import { localVoice, speak } from '../senses/voice.ts';
import type { PetGame } from './game.ts';
import type { Line, Voice } from './speech.ts';

const MANNERS = {
  repeat: { pitch: 2, rate: 1.25 },
  light: { pitch: 1.5, rate: 1.05 },
  serious: { pitch: 1.2, rate: 1 },
  help: { pitch: 1, rate: 0.9 },
};
/** Long enough to see whether a talk opens the microphone. */
const MICROPHONE_WAIT_MS = 300;
const BREATH_MS = 100;

interface Utterance {
  text: string;
  manner: keyof typeof MANNERS;
  /** It does not close the microphone. */
  yields?: boolean;
  isReadOut?: boolean;
}

interface VoiceOutput {
  lang: ReadonlySignal<string>;
  /** 0 while nothing may be heard. */
  volume: ReadonlySignal<number>;
  onMouth: (state: 'open' | 'shut' | 'free') => void;
  onGrunt: (pitch: number) => void;
}

const utteranceOf = ({ text, tone, isAnswer }: Line): Utterance => (
  { text: text(), manner: tone, yields: !isAnswer }
);

export function createVoice(
  { speech, choices, ownTalk }: Pick<PetGame, 'speech' | 'choices' | 'ownTalk'>,
  {
    lang, volume, onMouth, onGrunt,
  }: VoiceOutput,
): Voice {
  const [speaking, microphoneOpen] = [signal(false), signal(false)];
  const reading = signal<string>();
  const isOn = computed(() => choices.value.echo && volume.value > 0);
  const canSpeak = () => isOn.value && localVoice(lang.value) !== undefined;
  /** Help outlasts a hidden tab, and is not said again to whoever opens that tab next. */
  let helpSaid: Line | undefined;
  let queue: Utterance[] = [];
  /** What is being said, which is the head of the queue. */
  let current: Utterance | undefined;
  let cancelSpeech: (() => void) | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  /** Opens or shuts his mouth at each syllable, and then calls `done`. */
  function mouth(text: string, onSyllable: (pitch: number) => void, done: () => void): void {
    const syllables = rhythmOf(text);
    let isOpen = false;
    function step(): void {
      const syllable = syllables.shift();
      if (!syllable) {
        done();
        return;
      }
      onSyllable(syllable.pitch);
      isOpen = !isOpen;
      onMouth(isOpen ? 'open' : 'shut');
      timer = setTimeout(step, syllable.ms);
    }
    step();
  }

  function stopCurrent(): void {
    clearTimeout(timer);
    cancelSpeech?.();
    if (current) onMouth('free');
    [current, cancelSpeech, reading.value] = [undefined, undefined, undefined];
  }

  function utter({
    text, manner, yields, isReadOut,
  }: Utterance, done: () => void): void {
    const voice = localVoice(lang.peek());
    reading.value = isReadOut ? text : undefined;
    if (voice && !(yields && microphoneOpen.peek())) {
      speaking.value = true;
      // A slow voice outlasts the rhythm, which then begins again.
      const keepMoving = (): void => {
        mouth(text, () => undefined, () => { timer = setTimeout(keepMoving, BREATH_MS); });
      };
      keepMoving();
      cancelSpeech = speak(text, voice, { ...MANNERS[manner], volume: volume.peek() }, done);
    } else {
      mouth(text, (pitch) => {
        if (!microphoneOpen.peek() && !speech.serious.peek()) onGrunt(pitch);
      }, done);
    }
  }

  function advance(): void {
    if (current) return;
    const next = queue.at(0);
    const mustWait = ownTalk.peek() && (next?.yields === true || !localVoice(lang.peek()));
    if (!next || mustWait) speaking.value = false;
    if (!next) return;
    current = next;
    const begin = (): void => utter(next, () => {
      stopCurrent();
      queue.shift();
      advance();
    });
    if (mustWait) timer = setTimeout(begin, MICROPHONE_WAIT_MS);
    else begin();
  }

  function replaceQueue(next: Utterance[]): void {
    queue = isOn.peek() ? next : [];
    if (queue.at(0) !== current) stopCurrent();
    // Not inside the effect that has called this: the microphone must have closed by then.
    queueMicrotask(advance);
  }

  effect(() => {
    const line = isOn.value ? speech.line.value : undefined;
    const said = line && !line.isSilent && line !== helpSaid ? [utteranceOf(line)] : [];
    if (line?.tone === 'help') helpSaid = line;
    // Only a light line lets the repeat of a phrase finish.
    const repeats = line?.tone === 'light' ? queue.filter(({ manner }) => manner === 'repeat') : [];
    untracked(() => replaceQueue([...repeats, ...said]));
  });

  return {
    speaking,
    microphoneOpen,
    reading,
    canSpeak,
    sayLine() {
      const line = speech.line.peek();
      if (line) replaceQueue([utteranceOf(line)]);
    },
    stop: () => replaceQueue([]),
    repeat(text) {
      const can = untracked(canSpeak);
      if (can) replaceQueue([{ text, manner: 'repeat' }]);
      return can;
    },
    readOut(texts) {
      replaceQueue([...queue, ...texts.map((text) => ({ text, manner: 'light', isReadOut: true } as const))]);
    },
  };
}
