// One language for the hub and its games, though each keeps preferences of its own. The hub notes
// the language that it last saw in each game. If one has another now, the player has changed it
// there, and the hub follows. A visit to the hub changes no game's save: a game takes the hub's
// language when the player goes into it from here, or presses the hub's own switch.
import { readOnlySave } from '@igroteka/game-core/storage/read-only';
import { createStore, type Store } from '@igroteka/game-core/storage/store';
import { LANGUAGES, type Language } from '@igroteka/ui-kit/language';
import {
  preferencesFormat, storedPreferences, type Preferences,
} from '@igroteka/ui-kit/page/preferences';
import { signal } from '@preact/signals-core';
import * as v from 'valibot';

/** The address of a game, or of the hub, with the hub's language and theme and these parameters. */
type AddressMaker = (game?: string, parameters?: Record<string, string>) => string;

/** Version 1 held one language for all. */
const seenFormat = {
  version: 2, schema: v.record(v.string(), v.picklist(LANGUAGES)), migrate: () => ({}),
};

const languageOf = (game: string): Language => (
  readOnlySave(game).value('preferences', preferencesFormat)?.lang ?? 'ru'
);

export interface SharedLanguage {
  addressOf: AddressMaker;
  /** Stores the hub's language in a game, so that it stays when that is next opened directly. */
  passTo: (game: string) => void;
  /** Sets the language here and in every game. */
  set: Preferences['set'];
}

export function shareLanguage(
  hub: Store,
  preferences: Preferences,
  games: readonly string[],
): SharedLanguage {
  const lastSeen = hub.localSlot('agreed-language', seenFormat);
  const languages = signal<Record<string, Language>>({});

  function followGames(): void {
    const now = Object.fromEntries(games.map((game) => [game, languageOf(game)]));
    const changed = games.find((game) => now[game] !== (lastSeen.read()?.[game] ?? 'ru'));
    languages.value = now;
    if (!changed) return;
    lastSeen.write(now);
    preferences.stored.set({ lang: now[changed] });
  }

  function passTo(game: string): void {
    // A language in the hub's address is no choice of the player's.
    const { lang } = preferences.stored.value;
    if (languageOf(game) === lang) return;
    storedPreferences(createStore(game)).set({ lang });
    followGames();
  }

  function set({ lang }: Partial<Preferences['value']>): void {
    preferences.set({ lang });
    games.forEach(passTo);
  }

  const addressOf: AddressMaker = (game, parameters) => {
    const { lang, theme } = preferences.value;
    const given = preferences.given.value;
    // The hub's other page shares its storage, and so needs only what the address has given.
    const passed = game ? {
      ...(lang !== 'ru' || 'lang' in given || languages.value[game] !== lang) && { lang },
      ...theme !== 'auto' && { theme },
    } : given as Record<string, string>;
    const query = new URLSearchParams({ ...parameters, ...passed }).toString();
    const path = game ? `${game}/` : window.location.pathname;
    return query ? `${path}?${query}` : path;
  };

  followGames();
  window.addEventListener('pageshow', followGames);
  window.addEventListener('storage', ({ key }) => key?.endsWith(':preferences') && followGames());
  return { addressOf, passTo, set };
}
