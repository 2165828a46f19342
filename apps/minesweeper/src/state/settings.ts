import * as v from 'valibot';
import { categoryOf } from '../rules/category.ts';
import type { Deal, Logic } from '../rules/deal.ts';
import { type Level, levelOf, LEVELS } from '../rules/level.ts';

export const SKINS = ['meadow', 'classic'] as const;

const schema = v.object({
  level: v.pipe(v.string(), v.check((key) => levelOf(key) !== undefined)),
  noGuess: v.boolean(),
  questionMarks: v.boolean(),
  /** Only boards that need no guess can be tricky. */
  tricky: v.optional(v.boolean()),
  /** Whether a speed player's figures are shown. */
  speed: v.optional(v.boolean()),
  holdMs: v.optional(v.pipe(v.number(), v.minValue(100))),
  // Version 2 added the rest.
  skin: v.optional(v.picklist(SKINS)),
  /** Whether a number shows that it has all its flags, or too many. */
  countFlags: v.optional(v.boolean()),
  /** Whether a press on a number flags the neighbours that can only be mines. */
  flagAround: v.optional(v.boolean()),
  hideClock: v.optional(v.boolean()),
});

export type MineSettings = v.InferOutput<typeof schema>;

export const settings = {
  format: { version: 2, schema },
  defaults: { level: 'easy', noGuess: true, questionMarks: false },
};

/** How long a finger is held to plant a flag, unless the player has chosen otherwise. */
export const DEFAULT_HOLD_MS = 320;

export function logicOf({ noGuess, tricky }: MineSettings): Logic {
  if (!noGuess) return 'classic';
  return tricky ? 'tricky' : 'fair';
}

/** Its mines are laid at the first click. */
export const blankDeal = (chosen: MineSettings, { width, height, mines }: Level): Deal => ({
  width, height, mines, mode: logicOf(chosen),
});

/** After a daily or a given board, it is of the level last chosen. */
export function nextDeal(chosen: MineSettings, like?: Deal): Deal {
  const category = like && categoryOf(like);
  return blankDeal(chosen, category?.kind === 'level' ? category.level : levelOf(chosen.level) ?? LEVELS.easy);
}
