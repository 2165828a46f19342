// Changes to a collection that IndexedDB has not taken. They wait in localStorage, under the keys
// that they will have there, because only a reload cures WebKit's lost connection.
import type { Items } from './backend.ts';
import { parseStored, serialize, type Format } from './format.ts';
import { parseJson } from '../parsed.ts';

/** By id. An undefined value removes its entry. */
export type Changes<Value> = Map<string, Value | undefined>;

/** Neither method throws. */
interface Outbox<Value> {
  /** `clear` drops these changes, but none that has replaced one of them since. */
  read: () => { changes: Changes<Value>; clear: (ids: string[]) => void };
  /** Moves in as many of the changes as fit. */
  take: (changes: Changes<Value>) => void;
}

/** For each collection. The rest of localStorage's 5 million is left to the slots. */
export const OUTBOX_CHARACTERS = 400_000;

const REMOVAL = '{"version":1,"removed":true}';

export function createOutbox<Value>(
  prefix: string,
  format: Format<Value>,
  items: Items,
): Outbox<Value> {
  function texts(): Map<string, string> {
    try {
      return new Map(items.keys(prefix).map((key) => [key.slice(prefix.length), items.get(key) ?? '']));
    } catch {
      return new Map();
    }
  }

  return {
    read() {
      const held = texts();
      const changes: Changes<Value> = new Map();
      held.forEach((text, id) => {
        const stored = parseStored(format, parseJson(text));
        if (text === REMOVAL) changes.set(id, undefined);
        else if (stored.status === 'ok') changes.set(id, stored.value);
      });
      return {
        changes,
        clear: (ids) => ids.forEach((id) => {
          if (held.has(id) && items.get(prefix + id) === held.get(id)) items.set(prefix + id, null);
        }),
      };
    },
    take(changes) {
      const held = texts();
      let size = [...held.values()].join('').length;
      try {
        for (const [id, value] of changes) {
          const text = value === undefined ? REMOVAL : JSON.stringify(serialize(format, value));
          size += text.length - (held.get(id)?.length ?? 0);
          if (size > OUTBOX_CHARACTERS) return;
          items.set(prefix + id, text);
          changes.delete(id);
        }
      } catch {
        // The caller sees what is left, and reports it.
      }
    },
  };
}
