import * as v from 'valibot';
import { isPermutation, isSolvable, isSolved } from '../rules/board.ts';
import { boardsOf, type Deal } from '../rules/game.ts';
import { seriesKindOf } from '../rules/series.ts';

/** Version 2 brought `later`. A log of version 1 reads as it is. */
export const LOG_VERSION = 2;

const board = v.pipe(
  v.array(v.number()),
  v.check((tiles) => isPermutation(tiles) && isSolvable(tiles) && !isSolved(tiles)),
);

/** A deal as saves, links and backups hold it. */
export const dealSchema: v.GenericSchema<Deal> = v.pipe(
  v.object({
    tiles: board,
    later: v.optional(v.array(board)),
    ranked: v.boolean(),
    daily: v.optional(v.pipe(v.string(), v.isoDate())),
  }),
  v.check((deal) => seriesKindOf(boardsOf(deal)) !== undefined),
);
