// What he is saying, what he says next, and what may interrupt it. The bubble only draws this.
import {
  computed, effect, signal, type ReadonlySignal, type Signal,
} from '@preact/signals-core';
import type { PetEvent } from '../rules/events.ts';
import { MINUTE, type Stat } from '../rules/pet.ts';
import type { Pets } from './paces.ts';

/** After help he makes no remark of his own for this long, unless the child moves on. */
const SUBDUED_MS = 5 * MINUTE;
const READING = { baseMs: 3000, perLetterMs: 70 };
/** A line that is still being said aloud stays this much longer. */
const VOICE_WAIT_MS = 500;
/** The player has turned to something else. A stroke or the lamp may be a child seeking comfort. */
const MOVING_ON: PetEvent['type'][] = ['feed', 'piece', 'game-start', 'new-game', 'bring-back'];

/**
 * A `light` line gives way to any other. A `serious` one stays its time, whatever else he has to
 * remark. `help`, for a child in danger, has no time limit and outlasts a hidden tab too.
 */
export type Tone = 'light' | 'serious' | 'help';

export interface Line {
  /** A function, so that the line is worded afresh when the language changes. */
  text: () => string;
  tone: Tone;
  /** The needs that it tells of, which the bubble shows as pictures. */
  needs?: Stat[];
  /** It answers a phrase, and is no remark of his own. */
  isAnswer?: boolean;
  /** It is said aloud only if the player asks. */
  isSilent?: boolean;
}

/** Says his lines aloud (`voice.ts`). */
export interface Voice {
  /** The device's voice is in use, so the microphone must be off. */
  speaking: ReadonlySignal<boolean>;
  /** Set by whoever holds the microphone. */
  microphoneOpen: Signal<boolean>;
  /** What `readOut` is reading now. */
  reading: ReadonlySignal<string | undefined>;
  /** His voice is on, and the device has one for the language. */
  canSpeak: () => boolean;
  /** Says the line on show from its start, even a silent one. */
  sayLine: () => void;
  /** Squeaks the player's phrase before his next line. Tells whether he can. */
  repeat: (phrase: string) => boolean;
  /** Reads these out after the line that he is saying. */
  readOut: (texts: readonly string[]) => void;
  /** Drops all that is still to be said. The line stays in his bubble. */
  stop: () => void;
}

interface Delivery extends Partial<Omit<Line, 'text'>> {
  /** The least that each part stays. */
  stayMs?: number;
  onPart?: (index: number) => void;
  /** The last part has stayed its time, and nothing has cut it short. */
  onRead?: () => void;
}

export interface Speech {
  /** A new object for each line, so that the same words can come twice. */
  line: ReadonlySignal<Line | undefined>;
  /** He has a line, or is subdued, so this is no moment for another. */
  talking: ReadonlySignal<boolean>;
  /** Help is shown, or was a moment ago. */
  subdued: ReadonlySignal<boolean>;
  /** A serious line is shown, or he is subdued, so he must not be playful. */
  serious: ReadonlySignal<boolean>;
  showsHelp: ReadonlySignal<boolean>;
  /** It loads after the first screen. */
  voice: Signal<Voice | undefined>;
  /** A remark of his own. It is dropped while he is serious. */
  say: (text: () => string, delivery?: Pick<Delivery, 'onRead' | 'needs'>) => void;
  /** For a remark that is not worth cutting another one short. */
  sayIfSilent: (text: () => string) => void;
  /** Answers a phrase, one part after another, in place of whatever he was saying. */
  answer: (parts: () => string[], delivery?: Delivery) => void;
  /** Ends anything but help. */
  hush: () => void;
  /** Ends help too, and leaves him subdued. Only an act of the player's may call this. */
  dismiss: () => void;
  /** The player has turned to something else, which ends all seriousness. */
  moveOn: () => void;
}

export function createSpeech({ onAcceptedEvent }: Pick<Pets, 'onAcceptedEvent'>): Speech {
  const line = signal<Line>();
  const voice = signal<Voice>();
  const subdued = signal(false);
  const serious = computed(() => subdued.value || (line.value?.tone ?? 'light') !== 'light');
  const showsHelp = computed(() => line.value?.tone === 'help');
  let expiry: ReturnType<typeof setTimeout> | undefined;
  let recovery: ReturnType<typeof setTimeout> | undefined;

  function dismiss(): void {
    clearTimeout(expiry);
    if (showsHelp.peek()) recovery = setTimeout(() => { subdued.value = false; }, SUBDUED_MS);
    line.value = undefined;
  }

  function moveOn(): void {
    if (serious.peek()) dismiss();
    subdued.value = false;
  }

  function tell(parts: () => string[], delivery: Delivery = {}, index = 0): void {
    const { tone = 'light', stayMs = 0 } = delivery;
    if (index >= parts().length) {
      dismiss();
      delivery.onRead?.();
      return;
    }
    const text = () => parts()[index];
    clearTimeout(expiry);
    if (tone !== 'help') {
      const readingMs = READING.baseMs + READING.perLetterMs * text().length;
      expiry = setTimeout(function next() {
        if (voice.peek()?.speaking.peek()) expiry = setTimeout(next, VOICE_WAIT_MS);
        else tell(parts, delivery, index + 1);
      }, Math.max(stayMs, readingMs));
    }
    if (tone !== 'serious') {
      clearTimeout(recovery);
      subdued.value = tone === 'help';
    }
    line.value = { ...delivery, text, tone };
    delivery.onPart?.(index);
  }

  onAcceptedEvent(({ type }) => {
    if (MOVING_ON.includes(type)) moveOn();
  });

  return {
    line,
    talking: computed(() => line.value !== undefined || subdued.value),
    subdued,
    serious,
    showsHelp,
    voice,
    say(text, delivery) {
      if (!serious.peek()) tell(() => [text()], delivery);
    },
    sayIfSilent(text) {
      if (!line.peek() && !subdued.peek()) tell(() => [text()]);
    },
    answer: (parts, delivery) => tell(parts, { ...delivery, isAnswer: true }),
    hush() {
      if (!showsHelp.peek()) dismiss();
    },
    dismiss,
    moveOn,
  };
}

/**
 * A phone may reload a tab while the child dials a number. So the tab keeps his advice, and never
 * the child's words; once that is dismissed, it keeps an empty text for as long as he is subdued.
 * Restored advice is silent, since someone else may be holding the phone by then.
 */
export function keepHelpThroughReload(speech: Speech, key: string): void {
  try {
    const help = sessionStorage.getItem(key);
    if (help !== null) speech.answer(() => [help], { tone: 'help', isSilent: true });
    if (help === '') speech.dismiss();
  } catch {
    // Storage is blocked, so the help lasts as long as the page.
  }
  effect(() => {
    const help = speech.showsHelp.value ? speech.line.value?.text() : undefined;
    const isSubdued = speech.subdued.value;
    try {
      if (isSubdued) sessionStorage.setItem(key, help ?? '');
      else sessionStorage.removeItem(key);
    } catch {
      // Nor may full storage keep the help from being shown.
    }
  });
}
