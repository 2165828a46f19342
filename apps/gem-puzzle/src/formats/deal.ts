import * as v from 'valibot';
import { isPermutation, isSolvable, isSolved } from '../rules/board.ts';
import type { Deal } from '../rules/game.ts';

/** A deal as saves, links and backups hold it. */
export const dealSchema: v.GenericSchema<Deal> = v.object({
  tiles: v.pipe(
    v.array(v.number()),
    v.check((tiles) => isPermutation(tiles) && isSolvable(tiles) && !isSolved(tiles)),
  ),
  ranked: v.boolean(),
  daily: v.optional(v.pipe(v.string(), v.isoDate())),
});
