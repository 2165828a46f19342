import * as v from 'valibot';
import { categoryOf } from '../rules/category.ts';
import type { Deal } from '../rules/deal.ts';
import { type Level, levelOf, LEVELS } from '../rules/level.ts';

const schema = v.object({
  level: v.pipe(v.string(), v.check((key) => levelOf(key) !== undefined)),
  noGuess: v.boolean(),
  questionMarks: v.boolean(),
});

export type MineSettings = v.InferOutput<typeof schema>;

export const settings = {
  format: { version: 1, schema },
  defaults: { level: 'easy', noGuess: true, questionMarks: false },
};

/** Its mines are laid at the first click. */
export const blankDeal = ({ noGuess }: MineSettings, { width, height, mines }: Level): Deal => ({
  width, height, mines, mode: noGuess ? 'fair' : 'classic',
});

/** After a daily or a given board, it is of the level last chosen. */
export function nextDeal(chosen: MineSettings, like?: Deal): Deal {
  const category = like && categoryOf(like);
  return blankDeal(chosen, category?.kind === 'level' ? category.level : levelOf(chosen.level) ?? LEVELS.easy);
}
