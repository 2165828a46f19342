// Stores a value whose list only grows, so that saving one more item costs the same however long
// the list is. Each full page of items is written once, under a key of its own; the slot's key
// holds the rest of the value, and names the pages.
import {
  serialize, parseStored, type Envelope, type Format,
} from './format.ts';
import { parseJson } from '../parsed.ts';
import type { MakeSlotLayout } from './slot.ts';

export interface Paging<Value> {
  /** Tells one list from another. */
  name: (value: Value) => string;
  /** Whether another tab may still go on with a list of this name, and so needs its pages. */
  isInUse?: (name: string) => boolean;
  list: (value: Value) => readonly unknown[];
  /** The stored form of some of the items. */
  page: (value: Value, from: number, to: number) => unknown;
  /** The stored form of the value, without its items before `from`. */
  rest: (value: Value, from: number) => unknown;
  /** Makes the stored form of the whole value again. */
  join: (pages: unknown[], rest: unknown) => unknown;
}

interface Head extends Envelope {
  /** `last` is the last item on them, which shows whether a list is still the same. */
  pages?: { name: string; count: number; last: unknown };
}

export const PAGE_ITEMS = 200;

export const inPages = <Value>(paging: Paging<Value>): MakeSlotLayout<Value> => (
  (key, format: Format<Value>, journal) => {
    const prefix = `${key}:page:`;
    const stored = (at: string) => parseJson(journal.items.get(at) ?? '') as Head | null | undefined;
    const keyOf = (name: string, page: number): string => `${prefix}${name}:${page}`;
    const nameIn = (pageKey: string): string => pageKey.slice(prefix.length, pageKey.lastIndexOf(':'));
    const otherKeys = (): string[] => journal.items.keys(prefix).filter((each) => /:\d+$/.test(each));
    let lastName: string | undefined;

    return {
      otherKeys,
      read(raw) {
        try {
          const { version, data, pages } = JSON.parse(raw) as Head;
          if (!pages || version > format.version) return parseStored(format, { version, data });
          const parts = [];
          for (let page = 0; page < pages.count; page += 1) {
            parts.push((stored(keyOf(pages.name, page)) as Envelope).data);
          }
          return parseStored(format, { version, data: paging.join(parts, data) });
        } catch {
          return { status: 'damaged' };
        }
      },
      write(value) {
        const { version } = format;
        const [name, list] = [paging.name(value), paging.list(value)];
        const lastOn = (count: number): unknown => list[count * PAGE_ITEMS - 1];
        const count = Math.floor(list.length / PAGE_ITEMS);
        const head = stored(key);
        const written = head?.pages;
        const isSameList = written?.name === name && head?.version === version
          && JSON.stringify(written.last) === JSON.stringify(lastOn(written.count));
        for (let page = isSameList ? written.count : 0; page < count; page += 1) {
          const data = paging.page(value, page * PAGE_ITEMS, (page + 1) * PAGE_ITEMS);
          journal.write(keyOf(name, page), JSON.stringify({ version, data }));
        }
        const text = journal.write(key, JSON.stringify(count === 0 ? serialize(format, value) : {
          version,
          data: paging.rest(value, count * PAGE_ITEMS),
          pages: { name, count, last: lastOn(count) },
        }));
        if (!isSameList && (name !== lastName || (written ?? count > 0))) {
          const ours = Array.from({ length: count }, (_, page) => keyOf(name, page));
          const isNeeded = (each: string): boolean => (nameIn(each) === name
            ? ours.includes(each) : paging.isInUse?.(nameIn(each)) === true);
          otherKeys().filter((each) => !isNeeded(each)).forEach(journal.remove);
        }
        lastName = name;
        return text;
      },
    };
  }
);
