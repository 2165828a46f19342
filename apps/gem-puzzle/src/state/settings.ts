import * as v from 'valibot';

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
  /** Hundredths of a second, TPS and averages. */
  precise: v.boolean(),
  speed: v.picklist(SPEEDS),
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
};

export const settings = { format: { version: 1, schema }, defaults };
