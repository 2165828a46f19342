// One language for the hub and its games. Each keeps preferences of its own, so the hub remembers
// what they last agreed on: whichever differs from that is where the player has chosen since.
import { createStore, type Store } from '@igroteka/game-core/storage/store';
import { LANGUAGES, type Language } from '@igroteka/ui-kit/language';
import { storedPreferences, type Preferences } from '@igroteka/ui-kit/page/preferences';
import { computed } from '@preact/signals-core';
import * as v from 'valibot';

/** Read afresh, since another tab's changes are heard one by one. Nothing stored is no choice. */
const choiceIn = ({ slots }: Store): Language | undefined => (
  (slots.get('preferences')?.read() as Preferences['value'] | undefined)?.lang
);

export function shareLanguage(hub: Store, preferences: Preferences, gameIds: string[]): void {
  const agreed = hub.localSlot('agreed-language', { version: 1, schema: v.picklist(LANGUAGES) });
  const games = gameIds.map((id) => createStore(id));
  // Only what is stored: a language in the address is no choice of the player's.
  const everyone = [preferences.stored, ...games.map(storedPreferences)];

  computed(() => everyone.map(({ value }) => value.lang).join()).subscribe(() => {
    const before = agreed.read() ?? 'ru';
    const lang = [hub, ...games].map(choiceIn)
      .find((choice) => choice && choice !== before) ?? before;
    everyone.filter(({ value }) => value.lang !== lang).forEach(({ set }) => set({ lang }));
    // Last, so that another tab never takes a game that is yet to follow for a new choice.
    if (lang !== before) agreed.write(lang);
  });
}
