// Language, theme and sound. The address or the embedding page overrules what is stored,
// until the player chooses otherwise.
import type { Store } from '@igroteka/game-core/store';
import {
  computed, effect, signal, type ReadonlySignal,
} from '@preact/signals-core';
import * as v from 'valibot';
import type { LiveAttribute } from './embed/protocol.ts';
import { language, LANGUAGES } from './language.ts';
import { choiceParameter, forgetParameter } from './parameters.ts';

export const THEMES = ['auto', 'light', 'dark'] as const;
const SOUND = ['on', 'off'] as const;
const CHOICES = { lang: LANGUAGES, theme: THEMES, sound: SOUND };

const Schema = v.object({
  lang: v.picklist(LANGUAGES),
  theme: v.picklist(THEMES),
  sound: v.picklist(SOUND),
  volume: v.pipe(v.number(), v.minValue(0), v.maxValue(1)),
});
type Values = v.InferOutput<typeof Schema>;

export interface Preferences {
  readonly value: Values;
  /** The volume, or 0 with the sound off. */
  loudness: ReadonlySignal<number>;
  set: (changes: Partial<Values>) => void;
  /** Applies a parameter without storing it; undefined lifts it. */
  overrule: (name: LiveAttribute, value: string | undefined) => void;
}

export function createPreferences(store: Store): Preferences {
  const stored = store.settings('preferences', { version: 1, schema: Schema }, {
    lang: 'ru', theme: 'auto', sound: 'on', volume: 0.7,
  });
  const overruled = signal<Partial<Values>>({});
  const current = computed(() => ({ ...stored.value, ...overruled.value }));

  function lift(names: readonly string[]): void {
    const kept = Object.entries(overruled.peek()).filter(([name]) => !names.includes(name));
    overruled.value = Object.fromEntries(kept);
  }

  effect(() => {
    const { lang, theme } = current.value;
    language.value = lang;
    document.documentElement.lang = lang;
    document.documentElement.dataset.theme = theme;
  });

  return {
    get value() {
      return current.value;
    },
    loudness: computed(() => (current.value.sound === 'on' ? current.value.volume : 0)),
    set(changes) {
      stored.set(changes);
      lift(Object.keys(changes));
      Object.keys(changes).forEach(forgetParameter);
    },
    overrule(name, given) {
      const value = given === undefined ? undefined : choiceParameter(name, CHOICES[name], given);
      if (value === undefined) lift([name]);
      else overruled.value = { ...overruled.peek(), [name]: value };
    },
  };
}
