// Finished games. A result is small and kept for good; its log is kept while it is recent or
// holds a record, and for good if it is of a daily board.
// They are separate collections, so statistics never read a log.
import { HANG_MS } from '@igroteka/game-core/storage/collection';
import { Count, Timestamp, type Format } from '@igroteka/game-core/storage/format';
import type { MergeEntries } from '@igroteka/game-core/storage/merge';
import type { Store } from '@igroteka/game-core/storage/store';
import * as v from 'valibot';
import { records, type Result } from './records.ts';
import { lastEventAt, type AnyLog } from './saved-game.ts';

export const RECENT_REPLAYS = 200;

export interface Archive<Log> {
  /** Adds a game, unless it has its result already. Gives all results. */
  add: (result: Result, log: Log) => Promise<Result[]>;
  /** Every finished game, oldest first. It waits for a game that is being added. */
  results: () => Promise<Result[]>;
  replay: (id: string) => Promise<Log | undefined>;
  replayIds: () => Promise<string[]>;
}

const ResultSchema = v.object({
  id: v.string(),
  replaces: v.optional(v.string()),
  finishedAt: Timestamp,
  filedAt: v.optional(Count),
  won: v.boolean(),
  ms: Count,
  inherited: v.optional(Count),
  category: v.string(),
  moves: Count,
  ranked: v.boolean(),
  daily: v.optional(v.pipe(v.string(), v.isoDate())),
  daysLate: v.optional(v.pipe(v.number(), v.safeInteger())),
  autoSolved: v.optional(v.boolean()),
  figures: v.optional(v.record(v.string(), v.pipe(v.number(), v.finite(), v.minValue(0)))),
});

/** Version 2 brought `replaces`, and version 3 `daysLate` and `autoSolved`. */
export const resultFormat: Format<Result> = { version: 3, schema: ResultSchema };

const sortTime = ({ filedAt, finishedAt }: Result): number => filedAt ?? finishedAt;

/**
 * A result of version 1 has its game's id, so two devices may have filed different endings under
 * it. The slower moves to an id of its own, and its log does the same.
 */
const keepBoth = <Value>(msOf: (value: Value) => number): MergeEntries<Value> => (id, ...both) => {
  const [faster, slower] = both.sort((a, b) => msOf(a) - msOf(b));
  return msOf(faster) === msOf(slower) ? [] : [[id, faster], [`${id}-${msOf(slower)}`, slower]];
};

function expiredReplayIds(results: readonly Result[]): Set<string> {
  const expired = new Set(results.slice(0, -RECENT_REPLAYS)
    .filter(({ daily }) => daily === undefined).map(({ id }) => id));
  for (const category of new Set(results.map((result) => result.category))) {
    [...records(results, category, 'ms'), ...records(results, category, 'moves')]
      .forEach(({ id }) => expired.delete(id));
  }
  return expired;
}

export function createArchive<Log extends AnyLog>(
  store: Store,
  logFormat: Format<Log>,
): Archive<Log> {
  const finished = store.collection('results', resultFormat, keepBoth(({ ms }) => ms));
  const logs = store.collection('replays', logFormat, keepBoth<Log>(lastEventAt));

  /** Settles when every game given to `add` so far is stored. */
  let adding: Promise<unknown> = Promise.resolve();

  /** A replaced loss stays in storage, or an older backup would bring it back. */
  async function readResults(): Promise<Result[]> {
    const all = [...await finished.all()].map(([id, result]) => ({ ...result, id }));
    const replaced = new Set(all.map(({ replaces }) => replaces));
    return all.filter(({ id, won }) => won || !replaced.has(id))
      .sort((a, b) => sortTime(a) - sortTime(b));
  }

  /** Stores whichever half is missing, as a page may close between them. False if it was filed. */
  async function put(result: Result, log: Log): Promise<boolean> {
    // A database that hangs must not keep the game from the collections' outbox.
    const [filed, logIds] = await Promise.race([
      Promise.all([finished.get(result.id), logs.ids()]),
      new Promise<[]>((resolve) => { setTimeout(resolve, HANG_MS, []); }),
    ]);
    await Promise.all([
      filed ?? finished.put(result.id, result),
      logIds?.includes(result.id) ? undefined : logs.put(result.id, log),
    ]);
    return filed === undefined;
  }

  /** Puts a new result in order, and drops the logs that it has made old. */
  async function tidy(result: Result): Promise<Result[]> {
    const others = (await readResults()).filter(({ id }) => id !== result.id);
    const latest = others.map(sortTime).at(-1) ?? 0;
    const filed = latest < result.finishedAt ? result : { ...result, filedAt: latest + 1 };
    if (filed !== result) await finished.put(result.id, filed);
    const all = [...others, filed];
    const expired = expiredReplayIds(all);
    const { replaces } = result;
    if (replaces && !others.some(({ id }) => id === replaces)) expired.add(replaces);
    await logs.remove((await logs.ids()).filter((id) => expired.has(id)));
    return all;
  }

  return {
    results: () => adding.then(readResults),
    replay: (id) => logs.get(id),
    replayIds: () => logs.ids(),
    add(result, log) {
      const added = Promise.all([put(result, log), adding])
        .then(([isNew]) => (isNew ? tidy(result) : readResults()));
      adding = added;
      return added;
    },
  };
}
