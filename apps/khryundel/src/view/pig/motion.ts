// A motion is a list of timed beats, each a change of pose. These helpers write them.
import type { SoundName } from '../voice/sounds.ts';
import type { Pose } from './channels.ts';
import type { Attachments } from './clothes.ts';

/** One beat of a motion. Its changes add to those of the beats before it. */
export interface Beat extends Partial<Pose> {
  ms: number;
  sound?: SoundName;
  /** Leaves the floor for this height. */
  jump?: number;
}

/** Played over the pose that he holds; when it ends or is cut short, only that pose is left. */
export interface Motion {
  beats: Beat[];
  /** The meal or the toy that its beats show. */
  holds?: Attachments;
  /** Shown in its place, unmoving, to those who ask for reduced motion. */
  still?: Partial<Pose>;
  /** For how many beats; all of them, unless given. */
  stillBeats?: number;
}

export const beat = (ms: number, ...changes: Omit<Beat, 'ms'>[]): Beat => changes
  .reduce<Beat>((whole, change) => ({ ...whole, ...change }), { ms });

/** Goes to and fro between two changes. */
export const swing = (times: number, ms: number, to: Omit<Beat, 'ms'>, fro: Omit<Beat, 'ms'>): Beat[] => Array
  .from({ length: times * 2 }, (_, index) => beat(ms, index % 2 ? fro : to));
