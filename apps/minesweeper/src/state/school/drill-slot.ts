// What is saved of the player's mistakes. A backup holds only what is declared at start-up, so
// this much loads with the first screen.
import { Count, Timestamp } from '@igroteka/game-core/storage/format';
import type { Slot } from '@igroteka/game-core/storage/slot';
import type { Store } from '@igroteka/game-core/storage/store';
import * as v from 'valibot';

const counts = v.record(v.string(), Count);

/** Version 2 keeps retired drills, and each miss by its id. Version 1 reads as it is. */
const schema = v.object({
  /** `streak` is how many times in a row it was solved at the first try. */
  drills: v.array(v.object({ scene: v.string(), due: Timestamp, streak: Count })),
  /** A 1 under `<idea>:<id>` for each miss, which merges exactly. Version 1 counted by `<idea>`. */
  misses: counts,
  /** For each game that was searched for mistakes, the time on its clock up to which it was. */
  searched: counts,
});

export type DrillRecord = v.InferOutput<typeof schema>;
export type Drill = DrillRecord['drills'][number];

export type DrillSlot = Slot<DrillRecord>;

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;
/** A day's wait ends a little early, for those who play at about the same hour. */
const SLACK = 4 * HOUR;
export const WAITS = [1, 3, 7].map((days) => days * DAY - SLACK);
export const WAIT_AFTER_MISS = 10 * MINUTE;

/** When it was last made or answered, to within the wait after a miss. */
const changedAt = ({ due, streak }: Drill): number => due - ([0, ...WAITS].at(streak) ?? 0);

type Counts = Record<string, number>;

const highest = (ours: Counts, theirs: Counts): Counts => Object.fromEntries(
  [...Object.entries(ours), ...Object.entries(theirs)].sort((a, b) => a[1] - b[1]),
);

/** Of two copies of a drill, the one that was changed last is kept. */
export function mergeDrills(ours: DrillRecord, theirs: DrillRecord): DrillRecord {
  const all = [...ours.drills, ...theirs.drills]
    .sort((a, b) => a.scene.localeCompare(b.scene) || changedAt(a) - changedAt(b)
      || a.streak - b.streak);
  return {
    drills: [...new Map(all.map((drill) => [drill.scene, drill])).values()],
    misses: highest(ours.misses, theirs.misses),
    searched: highest(ours.searched, theirs.searched),
  };
}

export const createDrillSlot = (store: Store): DrillSlot => (
  store.slot('drills', { version: 2, schema }, mergeDrills)
);
