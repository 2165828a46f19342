import fc from 'fast-check';
import * as v from 'valibot';
import { beforeEach, expect, it } from 'vitest';
import { takeTheirs } from './merge.ts';
import { inPages, PAGE_ITEMS } from './pages.ts';
import { createStore } from './store.ts';
import { freshBrowser, journalWritten, newTab } from '../testing/browser.ts';

const KEY = 'igroteka:toy:diary';
const format = { version: 1, schema: v.object({ id: v.string(), items: v.array(v.number()) }) };
const layout = inPages({
  name: ({ id }) => id,
  list: ({ items }) => items,
  page: ({ items }, from, to) => items.slice(from, to),
  rest: ({ id, items }, from) => ({ id, items: items.slice(from) }),
  join: (pages, rest) => ({ ...rest, items: [...pages, rest.items].flat() }),
});
const diary = (id, length, from = 0) => (
  { id, items: Array.from({ length }, (_, at) => from + at) }
);
const openSlot = (store = createStore('toy')) => store.slot('diary', format, takeTheirs, layout);

let browser;
beforeEach(() => { browser = freshBrowser(); });

it('reads back whatever two tabs wrote last, and keeps no page of anything else', () => {
  const step = fc.record({
    tab: fc.nat(1), id: fc.constantFrom('a', 'b'), length: fc.nat(PAGE_ITEMS * 4), from: fc.nat(1),
  });
  fc.assert(fc.property(fc.array(step, { minLength: 1 }), (steps) => {
    browser = freshBrowser();
    const tabs = [openSlot(), openSlot()];
    for (const {
      tab, id, length, from,
    } of steps) {
      tabs[tab].write(diary(id, length, from));
      expect(tabs[1 - tab].read()).toEqual(diary(id, length, from));
      expect(browser.items.size).toBe(1 + Math.floor(length / PAGE_ITEMS));
    }
  }), { seed: 1, numRuns: 40 });
});

it('writes no more for one more item of a long list than of a short one', () => {
  function mostWritten(start) {
    const slot = openSlot();
    slot.write(diary('a', start, 1e6));
    let most = 0;
    for (let length = start + 1; length <= start + PAGE_ITEMS; length += 1) {
      const before = new Map(browser.items);
      slot.write(diary('a', length, 1e6));
      const changed = [...browser.items].filter(([key, text]) => before.get(key) !== text);
      most = Math.max(most, changed.join().length);
    }
    return most;
  }
  expect(mostWritten(PAGE_ITEMS * 50)).toBeLessThan(mostWritten(0) * 1.05);
});

it('sets every part aside when one page is damaged', () => {
  openSlot().write(diary('a', PAGE_ITEMS * 2 + 5));
  browser.items.set(`${KEY}:page:a:1`, '{"vers');
  const before = [...browser.items];
  const store = createStore('toy');
  const slot = openSlot(store);
  expect(slot.read()).toBeUndefined();
  expect(store.problems.value).toEqual(['damaged']);
  slot.write(diary('b', PAGE_ITEMS));
  before.forEach(([key, text]) => expect(browser.items.get(`${key}:damaged`)).toBe(text));
});

it('comes back whole, and alone, after a killed browser', async () => {
  const slot = openSlot();
  slot.write(diary('a', PAGE_ITEMS * 3));
  await journalWritten();
  slot.write(diary('b', PAGE_ITEMS + 7));
  await journalWritten();
  browser.items.clear();
  newTab();
  await createStore('toy').recover();
  expect(openSlot().read()).toEqual(diary('b', PAGE_ITEMS + 7));
  expect(browser.items.size).toBe(2);
});
