// One pet, seen from any number of tabs. Each tab that shows him notes the time in `watchers` on
// every tick. A browser that is killed or suspended cannot remove its note, so a note that has
// gone stale means that the player left when the pet was last seen.
import { advance, untilCrossing } from './advance.ts';
import { apply, type PetEvent } from './events.ts';
import { SECOND, type Pet, type Room } from './pet.ts';

export const TICK = SECOND;
const OTHER_TAB_LEASE = 5 * SECOND;
/** How long a tab trusts its own note. It is long: a throttled tab may tick only once a minute. */
const OWN_LEASE = 75 * SECOND;
/** A tab is hidden a moment before the next is shown. A placeholder watcher bridges that gap. */
const HANDOVER = { id: 'handover', span: 1.5 * SECOND };
/** The list of hidden tabs is capped, because a tab that crashed never removes itself. */
const MOST_HIDDEN_TABS = 4;

export interface SharedPet {
  pet: Pet;
  /** When each tab that shows him last said so. */
  watchers: Record<string, number>;
  /** The tabs that are open on him but out of sight. The player may be on the way to one. */
  hidden: string[];
}

export interface Tab {
  id: string;
  watching: boolean;
  /** False once the tab is closing, or shows the other pace. */
  open: boolean;
  /** What this tab's senses say. The pet may have been saved in another room, or by another tab. */
  room: Room;
}

const LEAVE: PetEvent = { type: 'leave' };

/** The pet at `now`, before this tab is registered or acts. */
export function catchUp(shared: SharedPet, tabId: string, now: number): SharedPet {
  const watchers = Object.entries(shared.watchers).filter(([id, seen]) => (
    id === tabId ? now - seen <= OWN_LEASE : Math.abs(now - seen) <= OTHER_TAB_LEASE
  ));
  const pet = watchers.length === 0 && shared.pet.present ? apply(shared.pet, LEAVE) : shared.pet;
  return { ...shared, pet: advance(pet, now), watchers: Object.fromEntries(watchers) };
}

const without = (watchers: SharedPet['watchers'], ...ids: string[]): SharedPet['watchers'] => (
  Object.fromEntries(Object.entries(watchers).filter(([id]) => !ids.includes(id)))
);

function markHidden({ pet, watchers, hidden }: SharedPet, tab: Tab): SharedPet {
  const others = without(watchers, tab.id);
  const siblings = hidden.filter((id) => id !== tab.id);
  const listed = tab.open ? [...siblings, tab.id] : siblings;
  const shared = { pet, watchers: others, hidden: listed.slice(-MOST_HIDDEN_TABS) };
  if (Object.keys(others).length > 0) return shared;
  if (siblings.length === 0 || !(tab.id in watchers)) return { ...shared, pet: apply(pet, LEAVE) };
  return { ...shared, watchers: { [HANDOVER.id]: pet.at + HANDOVER.span - OTHER_TAB_LEASE } };
}

function markShown({ pet, watchers, hidden }: SharedPet, tab: Tab): SharedPet {
  const others = without(watchers, tab.id, HANDOVER.id);
  const inRoom = Object.keys(others).length === 0 ? { ...pet, ...tab.room } : pet;
  return {
    pet: tab.id in watchers ? pet : apply(inRoom, { type: 'return' }),
    watchers: { ...others, [tab.id]: pet.at },
    hidden: hidden.filter((id) => id !== tab.id),
  };
}

/** Notes whether the tab shows him, at the pet's own time. */
export const registerTab = (shared: SharedPet, tab: Tab): SharedPet => (
  tab.watching ? markShown(shared, tab) : markHidden(shared, tab)
);

/** How long this tab may wait before it syncs again. */
export function untilNextSync({ pet, watchers }: SharedPet, tab: Tab): number {
  if (tab.watching) return Math.min(TICK, untilCrossing(pet));
  const leases = Object.values(watchers).map((seen) => seen + OTHER_TAB_LEASE + 1 - pet.at);
  return leases.length > 0 ? Math.max(...leases) : untilCrossing(pet);
}
