// One pet, seen from any number of tabs. A tab that shows him signs in on every tick. A browser
// that is killed or suspended signs nobody out, so a signature that has gone stale means that the
// player left when the pet was last seen.
import { advance, untilCrossing } from './advance.ts';
import { apply, type PetEvent } from './events.ts';
import { SECOND, type Pet } from './pet.ts';

export const TICK = SECOND;
const OTHER_TAB_LEASE = 5 * SECOND;
/** A tab knows that it was not closed, and a throttled one may tick only once a minute. */
const OWN_LEASE = 75 * SECOND;

export interface Home {
  pet: Pet;
  /** When each tab that shows him last said so. */
  watchers: Record<string, number>;
}

export interface Tab {
  id: string;
  watching: boolean;
  /** What this tab's senses say. The pet may have been saved in another room, or by another tab. */
  room: Pick<Pet, 'embedded' | 'dark' | 'charger'>;
}

const LEAVE: PetEvent = { type: 'leave' };

/** The pet at `now`, before this tab has any say. */
export function catchUp(home: Home, tabId: string, now: number): Home {
  const watchers = Object.entries(home.watchers).filter(([id, seen]) => (
    id === tabId ? now - seen <= OWN_LEASE : Math.abs(now - seen) <= OTHER_TAB_LEASE
  ));
  const pet = watchers.length === 0 && home.pet.present ? apply(home.pet, LEAVE) : home.pet;
  return { pet: advance(pet, now), watchers: Object.fromEntries(watchers) };
}

/** Signs the tab in or out, at the pet's own time. */
export function attend(home: Home, tab: Tab): Home {
  const others = Object.entries(home.watchers).filter(([id]) => id !== tab.id);
  const alone = others.length === 0;
  if (!tab.watching) {
    return { watchers: Object.fromEntries(others), pet: alone ? apply(home.pet, LEAVE) : home.pet };
  }
  const watchers = { ...home.watchers, [tab.id]: home.pet.at };
  if (tab.id in home.watchers) return { watchers, pet: home.pet };
  const pet = alone ? { ...home.pet, ...tab.room } : home.pet;
  return { watchers, pet: apply(pet, { type: 'return' }) };
}

/** How long this tab may leave the pet unattended. */
export function untilNextLook({ pet, watchers }: Home, tab: Tab): number {
  if (tab.watching) return Math.min(TICK, untilCrossing(pet));
  const leases = Object.values(watchers).map((seen) => seen + OTHER_TAB_LEASE + 1 - pet.at);
  return leases.length > 0 ? Math.max(...leases) : untilCrossing(pet);
}
