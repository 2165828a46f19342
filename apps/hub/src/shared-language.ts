// One language for the hub and its games. Each keeps preferences of its own, so the hub stores the
// language that they last shared. If one of them now has another, the player has changed it there,
// and it is copied to the rest.
import { createStore, type Store } from '@igroteka/game-core/storage/store';
import { LANGUAGES, type Language } from '@igroteka/ui-kit/language';
import { storedPreferences, type Preferences } from '@igroteka/ui-kit/page/preferences';
import { computed } from '@preact/signals-core';
import * as v from 'valibot';

/** Reads storage itself, as another tab's changes reach the signals one at a time. */
const storedLanguage = ({ slots }: Store): Language | undefined => (
  (slots.get('preferences')?.read() as Preferences['value'] | undefined)?.lang
);

export function shareLanguage(hub: Store, preferences: Preferences, gameIds: string[]): void {
  const lastShared = hub.localSlot('agreed-language', { version: 1, schema: v.picklist(LANGUAGES) });
  const games = gameIds.map((id) => createStore(id));
  // Only what is stored: a language in the address is no choice of the player's.
  const allPreferences = [preferences.stored, ...games.map(storedPreferences)];

  computed(() => allPreferences.map(({ value }) => value.lang).join()).subscribe(() => {
    const before = lastShared.read() ?? 'ru';
    const lang = [hub, ...games].map(storedLanguage)
      .find((choice) => choice && choice !== before) ?? before;
    allPreferences.filter(({ value }) => value.lang !== lang).forEach(({ set }) => set({ lang }));
    // Written last, or another tab would mistake a game not yet updated for a new choice.
    if (lang !== before) lastShared.write(lang);
  });
}
