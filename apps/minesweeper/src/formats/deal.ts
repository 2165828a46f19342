import * as v from 'valibot';
import {
  countMines, type Deal, MODES, packedLength, packLayout, unpackLayout,
} from '../rules/deal.ts';
import { isDealable, isPlayableSize } from '../rules/level.ts';

/** Version 2 brought tricky boards, and 3 the move `flagAround`. Older logs read as they are. */
export const LOG_VERSION = 3;

export function isPossible(deal: Deal): boolean {
  const { layout: packed, start } = deal;
  if (packed === undefined) return deal.mode !== 'given' && start === undefined && isDealable(deal);
  if (!isPlayableSize(deal) || packed.length !== packedLength(deal)) return false;
  const layout = unpackLayout(deal, packed);
  return packLayout(layout) === packed
    && countMines(layout) === deal.mines
    && deal.mines > 0
    && deal.mines < layout.length
    && (start === undefined || layout[start] === 0);
}

/** A deal from a save, a backup or a link. */
export const dealSchema: v.GenericSchema<Deal> = v.pipe(
  v.object({
    width: v.number(),
    height: v.number(),
    mines: v.number(),
    mode: v.picklist(MODES),
    layout: v.optional(v.string()),
    start: v.optional(v.number()),
    knots: v.optional(v.pipe(v.number(), v.minValue(0))),
    daily: v.optional(v.pipe(v.string(), v.regex(/^\d{4}-\d\d-\d\d$/))),
  }),
  v.check(isPossible),
);
