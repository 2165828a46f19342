// Language, theme and sound. The address or the embedding page overrides what is stored,
// until the player chooses otherwise.
import type { Settings, Store } from '@igroteka/game-core/storage/store';
import {
  computed, effect, signal, type ReadonlySignal, type Signal,
} from '@preact/signals-core';
import * as v from 'valibot';
import { LIVE_ATTRIBUTES, type LiveAttribute } from '../embed/protocol.ts';
import { language, LANGUAGES, switchLanguage } from '../language/language.ts';
import { waitFor } from './lazy.ts';
import {
  choiceOf, choiceParameter, forgetParameter, parameter,
} from './parameters.ts';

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
  /** What the player has chosen, whatever overrides it. */
  stored: Settings<Values>;
  /** What the address or the embedding page asks for. */
  given: ReadonlySignal<Partial<Values>>;
  /** The theme that a host's background calls for. While it is set, there is no choice. */
  imposedTheme: Signal<'light' | 'dark' | undefined>;
  set: (changes: Partial<Values>) => void;
  /** Applies a parameter without storing it; undefined removes it. */
  override: (name: LiveAttribute, value: string | undefined) => void;
}

export const preferencesFormat = { version: 1, schema: Schema };

export const storedPreferences = (store: Store): Settings<Values> => (
  store.settings('preferences', preferencesFormat, {
    lang: 'ru', theme: 'auto', sound: 'on', volume: 0.7,
  })
);

/** Settles once the words of the first screen are here. */
export async function loadPreferences(store: Store): Promise<Preferences> {
  const stored = storedPreferences(store);
  const overrides = signal<Partial<Values>>({});
  const imposedTheme: Preferences['imposedTheme'] = signal();
  const current = computed(() => ({ ...stored.value, ...overrides.value }));

  function dropOverrides(names: readonly string[]): void {
    const kept = Object.entries(overrides.peek()).filter(([name]) => !names.includes(name));
    overrides.value = Object.fromEntries(kept);
  }

  function override(name: LiveAttribute, given: string | undefined): void {
    const value = given === undefined ? undefined : choiceParameter(name, CHOICES[name], given);
    if (value === undefined) dropOverrides([name]);
    else overrides.value = { ...overrides.peek(), [name]: value };
  }

  // A bad parameter gets a notice, and that needs words.
  await switchLanguage(choiceOf(LANGUAGES, parameter('lang')) ?? stored.value.lang);
  LIVE_ATTRIBUTES.forEach((name) => override(name, parameter(name)));
  const loadLanguage = (): Promise<void> => switchLanguage(current.peek().lang);
  computed(() => current.value.lang).subscribe(() => {
    void waitFor(loadLanguage);
  });
  effect(() => {
    document.documentElement.lang = language.value;
    document.documentElement.dataset.theme = imposedTheme.value ?? current.value.theme;
  });

  return {
    get value() {
      return current.value;
    },
    loudness: computed(() => (current.value.sound === 'on' ? current.value.volume : 0)),
    stored,
    given: overrides,
    imposedTheme,
    set(changes) {
      stored.set(changes);
      dropOverrides(Object.keys(changes));
      Object.keys(changes).forEach(forgetParameter);
    },
    override,
  };
}
