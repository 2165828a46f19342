// What he is saying, what he says next, and what may interrupt it. The bubble only draws this.
import { computed, signal, type ReadonlySignal } from '@preact/signals-core';
import type { PetEvent } from '../rules/events.ts';
import type { Pets } from './paces.ts';

const READING = { baseMs: 3000, perLetterMs: 70 };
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
}

interface Delivery {
  tone?: Tone;
  /** The least that each part stays. */
  stayMs?: number;
  onPart?: (index: number) => void;
  /** The last part has stayed its time, and nothing has cut it short. */
  onRead?: () => void;
}

export interface Speech {
  /** A new object for each line, so that the same words can come twice. */
  line: ReadonlySignal<Line | undefined>;
  talking: ReadonlySignal<boolean>;
  /** A serious line or help is shown, so he must not be playful. */
  serious: ReadonlySignal<boolean>;
  showsHelp: ReadonlySignal<boolean>;
  /** A remark of his own. It is dropped while he is serious. */
  say: (text: () => string, delivery?: Pick<Delivery, 'onRead'>) => void;
  /** For a remark that is not worth cutting another one short. */
  sayIfSilent: (text: () => string) => void;
  /** Answers a phrase, one part after another, in place of whatever he was saying. */
  answer: (parts: () => string[], delivery?: Delivery) => void;
  /** Ends anything but help. */
  hush: () => void;
  /** Ends help too. Only an act of the player's may call this. */
  dismiss: () => void;
}

export function createSpeech({ onAcceptedEvent }: Pick<Pets, 'onAcceptedEvent'>): Speech {
  const line = signal<Line>();
  const serious = computed(() => line.value !== undefined && line.value.tone !== 'light');
  const showsHelp = computed(() => line.value?.tone === 'help');
  let expiry: ReturnType<typeof setTimeout> | undefined;

  function dismiss(): void {
    clearTimeout(expiry);
    line.value = undefined;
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
      expiry = setTimeout(() => tell(parts, delivery, index + 1), Math.max(stayMs, readingMs));
    }
    line.value = { text, tone };
    delivery.onPart?.(index);
  }

  onAcceptedEvent(({ type }) => {
    if (MOVING_ON.includes(type) && serious.peek()) dismiss();
  });

  return {
    line,
    talking: computed(() => line.value !== undefined),
    serious,
    showsHelp,
    say(text, delivery) {
      if (!serious.peek()) tell(() => [text()], delivery);
    },
    sayIfSilent(text) {
      if (!line.peek()) tell(() => [text()]);
    },
    answer: (parts, delivery) => tell(parts, delivery),
    hush() {
      if (!showsHelp.peek()) dismiss();
    },
    dismiss,
  };
}
