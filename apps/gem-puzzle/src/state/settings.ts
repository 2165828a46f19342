import { Timestamp } from '@igroteka/game-core/storage/format';
import * as v from 'valibot';
import { SCHEMES } from '../rules/colours.ts';
import { SERIES_KINDS } from '../rules/series.ts';

export const SPEEDS = [0.5, 1, 2, 4] as const;

const schema = v.object({
  /** Whether tiles show `picture`, which is remembered while they show numbers. */
  pictured: v.boolean(),
  picture: v.string(),
  numbers: v.boolean(),
  hover: v.boolean(),
  animate: v.boolean(),
  /** WASD and the other keys that are single letters. */
  letters: v.boolean(),
  /** Hundredths of a second, the sitting's panel, and Space for the next shuffle. */
  precise: v.boolean(),
  speed: v.picklist(SPEEDS),
  // Release 1 stored none of the rest.
  course: v.optional(v.picklist(SERIES_KINDS), 1),
  scheme: v.optional(v.picklist(SCHEMES), 'fringe'),
  /** When the player last began a sitting afresh. */
  sittingSince: v.optional(Timestamp, 0),
  /** Added by version 2. */
  hideClock: v.optional(v.boolean(), false),
});

export type SlidingSettings = v.InferOutput<typeof schema>;

const defaults: SlidingSettings = {
  pictured: false,
  picture: 'lighthouse',
  numbers: false,
  hover: false,
  animate: true,
  letters: true,
  precise: false,
  speed: 1,
  course: 1,
  scheme: 'fringe',
  sittingSince: 0,
  hideClock: false,
};

export const settings = { format: { version: 2, schema }, defaults };
