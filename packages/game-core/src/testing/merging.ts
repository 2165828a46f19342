// For tests of where two copies of a save meet: the laws of a merge, and devices with tabs.
import fc from 'fast-check';
import { expect, vi } from 'vitest';
import { createStore } from '../storage/store.ts';
import { freshBrowser } from './browser.ts';

/** A merge is the same in either order and on a repeat. `expectKept` checks each side in it. */
export function expectSoundMerge(anyValue, merge, expectKept) {
  fc.assert(fc.property(anyValue, anyValue, (one, other) => {
    const merged = merge(one, other);
    expect(merge(other, one)).toEqual(merged);
    for (const part of [one, other, merged]) {
      expect(merge(merged, part)).toEqual(merged);
      expectKept(merged, part);
    }
  }), { seed: 22, numRuns: 300 });
}

/**
 * Gives a function that opens a tab on a device, which is a save of its own. A tab gets the storage
 * events of the others only when it calls `hear`, as a frozen tab gets them late.
 */
export function freshDevices(game) {
  const { items } = freshBrowser();
  return (device, start) => {
    const events = new EventTarget();
    const fire = (type, fields) => events.dispatchEvent(Object.assign(new Event(type), fields));
    vi.stubGlobal('addEventListener', events.addEventListener.bind(events));
    vi.stubGlobal('window', events);
    const store = createStore(game, device);
    let heard = new Map(items);
    return {
      ...start(store),
      store,
      hear() {
        const changed = [...items.keys()].filter((key) => items.get(key) !== heard.get(key));
        heard = new Map(items);
        changed.forEach((key) => fire('storage', { key }));
      },
      close() {
        fire('pagehide');
        // Its timers run on, so it is cut off from storage.
        [...store.slots.values(), ...store.collections.values()].forEach((part) => (
          Object.assign(part, { read() {}, write() {}, put() {} })
        ));
      },
    };
  };
}
