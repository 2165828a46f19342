// What is saved of the player's mistakes. A backup holds only what is declared at start-up, so
// this much loads with the first screen.
import { Count, Timestamp } from '@igroteka/game-core/storage/format';
import { takeTheirs } from '@igroteka/game-core/storage/merge';
import type { Settings, Store } from '@igroteka/game-core/storage/store';
import * as v from 'valibot';

const schema = v.object({
  /** `streak` is how many times in a row it was solved at the first try. */
  drills: v.array(v.object({ scene: v.string(), due: Timestamp, streak: Count })),
  /** How often each idea was missed in a game. */
  misses: v.record(v.string(), Count),
  /** For each game that was searched for mistakes, the time on its clock up to which it was. */
  searched: v.record(v.string(), Count),
});

export type Drill = v.InferOutput<typeof schema>['drills'][number];
export type DrillBook = Settings<v.InferOutput<typeof schema>>;

export const createDrillBook = (store: Store): DrillBook => (
  store.progress('drills', { version: 1, schema }, { drills: [], misses: {}, searched: {} }, takeTheirs)
);
