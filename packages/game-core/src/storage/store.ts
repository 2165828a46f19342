// All that one save of one game keeps. Declare every slot and collection at start-up: a backup
// holds exactly those that are declared.
import { signal, type ReadonlySignal } from '@preact/signals-core';
import { ownBackend } from './backend.ts';
import { problemOf, type Format, type StorageProblem } from './format.ts';
import { createJournal, type Journal } from './journal.ts';
import { createCollection, type Collection } from './collection.ts';
import type { LocalSlotName } from './local-slots.ts';
import { takeTheirs, type Merge, type MergeEntries } from './merge.ts';
import { createSlot, type MakeSlotLayout, type Slot } from './slot.ts';

/** Stored choices or progress, as a signal. */
export interface Settings<Values> {
  readonly value: Values;
  set: (changes: Partial<Values>) => void;
}

/** A slot that backups carry. */
interface BackupSlot<Value> extends Slot<Value> {
  merge(ours: Value, theirs: Value): Value;
  /** For settings: what a backup that leaves them out restores. */
  defaults?: Value;
}

interface BackupCollection<Value> extends Collection<Value> {
  merge(...clash: Parameters<MergeEntries<Value>>): ReturnType<MergeEntries<Value>>;
}

export interface Store {
  game: string;
  /** How this save's keys begin; also a good name for its locks and channels. */
  prefix: string;
  /** By a slot's name, what is added to its key. Set it before the slot is declared. */
  suffixes: Map<string, string>;
  /** For keys that no declared slot owns. */
  journal: Journal;
  /** Each kind of problem met so far, once. */
  problems: ReadonlySignal<readonly StorageProblem[]>;
  slots: ReadonlyMap<string, BackupSlot<unknown>>;
  collections: ReadonlyMap<string, BackupCollection<unknown>>;
  /** Recovers what a killed browser had not put on disk. Await it before the first write. */
  recover: () => Promise<void>;
  slot: <Value>(
    name: string,
    format: Format<Value>,
    merge: Merge<NoInfer<Value>>,
    layout?: MakeSlotLayout<Value>,
  ) => Slot<Value>;
  /** A slot about this browser alone, which no backup carries. */
  localSlot: <Value>(name: LocalSlotName, format: Format<Value>) => Slot<Value>;
  collection: <Value>(
    name: string,
    format: Format<Value>,
    merge: MergeEntries<NoInfer<Value>>,
  ) => Collection<Value>;
  /** The player's choices. A backup's take their place. */
  settings: <Values extends object>(
    name: string,
    format: Format<Values>,
    defaults: NoInfer<Values>,
  ) => Settings<Values>;
  /** What the player has earned. A backup that lacks it leaves it alone. */
  progress: <Values extends object>(
    name: string,
    format: Format<Values>,
    initial: NoInfer<Values>,
    merge: Merge<NoInfer<Values>>,
  ) => Settings<Values>;
}

function asSettings<Values extends object>(
  stored: Slot<Values>,
  initial: Values,
): Settings<Values> {
  const current = signal(stored.read() ?? initial);
  stored.watch((values) => {
    current.value = values;
  });
  return {
    get value() {
      return current.value;
    },
    set(changes) {
      const values = { ...current.peek(), ...changes };
      stored.write(values);
      current.value = values;
    },
  };
}

export const prefixOf = (game: string, save?: string): string => (
  `igroteka:${game}:${save ? `@${encodeURIComponent(save)}:` : ''}`
);

export function createStore(game: string, save?: string, backend = ownBackend()): Store {
  const prefix = prefixOf(game, save);
  const problems = signal<readonly StorageProblem[]>([]);
  const slots = new Map<string, BackupSlot<unknown>>();
  const collections = new Map<string, BackupCollection<unknown>>();
  const journal = createJournal(prefix, backend.items);
  const suffixes = new Map<string, string>();
  const keyOf = (name: string): string => prefix + name + (suffixes.get(name) ?? '');

  function report(problem: StorageProblem): void {
    if (!problems.peek().includes(problem)) problems.value = [...problems.peek(), problem];
  }
  backend.onError?.((error) => report(problemOf(error)));

  const slot: Store['slot'] = (name, format, merge, layout) => {
    const created = { ...createSlot(keyOf(name), format, report, journal, layout), merge };
    slots.set(name, created);
    return created;
  };

  return {
    game,
    prefix,
    suffixes,
    journal,
    problems,
    slots,
    collections,
    slot,
    localSlot: (name, format) => createSlot(keyOf(name), format, report, journal),
    async recover() {
      await journal.recover();
      slots.forEach((declared) => declared.refresh());
    },
    collection(name, format, merge) {
      const created = { ...createCollection(`${prefix}${name}:`, format, merge, report, backend), merge };
      collections.set(name, created);
      return created;
    },
    settings: (name, format, defaults) => (
      asSettings(Object.assign(slot(name, format, takeTheirs), { defaults }), defaults)
    ),
    progress: (name, format, initial, merge) => asSettings(slot(name, format, merge), initial),
  };
}
