// The ids of the backup parts that wait for a game, oldest first. This list is all that a game's
// first script reads of them; the rest is in incoming.ts.
import * as v from 'valibot';
import type { Slot } from './slot.ts';
import type { Store } from './store.ts';

export const incomingFormat = { version: 1, schema: v.array(v.string()) };

export const incomingList = (store: Store): Slot<string[]> => (
  store.localSlot('incoming', incomingFormat)
);
