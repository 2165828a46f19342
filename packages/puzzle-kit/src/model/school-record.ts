// Which lessons the player has finished. A backup's record is merged with the stored one.
import { unionOf } from '@igroteka/game-core/storage/merge';
import type { Settings, Store } from '@igroteka/game-core/storage/store';
import * as v from 'valibot';

const schema = v.object({
  /** The ids of the lessons that were finished. */
  passed: v.array(v.string()),
  /** Whether the first lesson is no longer to be offered to a newcomer. */
  offered: v.boolean(),
});

export type SchoolRecord = Settings<v.InferOutput<typeof schema>>;

export const createSchoolRecord = (store: Store): SchoolRecord => (
  store.progress('school', { version: 1, schema }, { passed: [], offered: false }, (ours, theirs) => ({
    passed: unionOf(ours.passed, theirs.passed),
    offered: ours.offered || theirs.offered,
  }))
);
