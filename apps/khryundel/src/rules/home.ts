// One pet, seen from any number of tabs. A tab that shows him signs in on every tick. A browser
// that is killed or suspended signs nobody out, so a signature that has gone stale means that the
// player left when the pet was last seen.
import { advance, untilCrossing } from './advance.ts';
import { apply, type PetEvent } from './events.ts';
import { SECOND, type Pet, type Room } from './pet.ts';

export const TICK = SECOND;
const OTHER_TAB_LEASE = 5 * SECOND;
/** A tab knows that it was not closed, and a throttled one may tick only once a minute. */
const OWN_LEASE = 75 * SECOND;
/** A tab is hidden a moment before the next is shown. A stand-in watches over him meanwhile. */
const HANDOVER = { id: 'handover', span: 1.5 * SECOND };
/** A tab that crashed never takes itself off the list. */
const MOST_HIDDEN_TABS = 4;

export interface Home {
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

/** The pet at `now`, before this tab has any say. */
export function catchUp(home: Home, tabId: string, now: number): Home {
  const watchers = Object.entries(home.watchers).filter(([id, seen]) => (
    id === tabId ? now - seen <= OWN_LEASE : Math.abs(now - seen) <= OTHER_TAB_LEASE
  ));
  const pet = watchers.length === 0 && home.pet.present ? apply(home.pet, LEAVE) : home.pet;
  return { ...home, pet: advance(pet, now), watchers: Object.fromEntries(watchers) };
}

const without = (watchers: Home['watchers'], ...ids: string[]): Home['watchers'] => (
  Object.fromEntries(Object.entries(watchers).filter(([id]) => !ids.includes(id)))
);

function signOut({ pet, watchers, hidden }: Home, tab: Tab): Home {
  const others = without(watchers, tab.id);
  const siblings = hidden.filter((id) => id !== tab.id);
  const listed = tab.open ? [...siblings, tab.id] : siblings;
  const home = { pet, watchers: others, hidden: listed.slice(-MOST_HIDDEN_TABS) };
  if (Object.keys(others).length > 0) return home;
  if (siblings.length === 0 || !(tab.id in watchers)) return { ...home, pet: apply(pet, LEAVE) };
  return { ...home, watchers: { [HANDOVER.id]: pet.at + HANDOVER.span - OTHER_TAB_LEASE } };
}

function signIn({ pet, watchers, hidden }: Home, tab: Tab): Home {
  const others = without(watchers, tab.id, HANDOVER.id);
  const inRoom = Object.keys(others).length === 0 ? { ...pet, ...tab.room } : pet;
  return {
    pet: tab.id in watchers ? pet : apply(inRoom, { type: 'return' }),
    watchers: { ...others, [tab.id]: pet.at },
    hidden: hidden.filter((id) => id !== tab.id),
  };
}

/** Signs the tab in or out, at the pet's own time. */
export const attend = (home: Home, tab: Tab): Home => (tab.watching ? signIn : signOut)(home, tab);

/** How long this tab may leave the pet unattended. */
export function untilNextLook({ pet, watchers }: Home, tab: Tab): number {
  if (tab.watching) return Math.min(TICK, untilCrossing(pet));
  const leases = Object.values(watchers).map((seen) => seen + OTHER_TAB_LEASE + 1 - pet.at);
  return leases.length > 0 ? Math.max(...leases) : untilCrossing(pet);
}
