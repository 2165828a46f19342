import { type Parsed, parsed, refused } from '@igroteka/game-core/parsed';
import { type Deal, givenDeal } from '../rules/deal.ts';
import type { Size } from '../rules/grid.ts';
import type { Fault } from './fault.ts';

/** The last step of every board parser, once the size is known to be playable. */
export function checkedDeal(size: Size, layout: Uint8Array): Parsed<Deal, Fault> {
  if (!layout.includes(1)) return refused({ cause: 'noMines' });
  if (!layout.includes(0)) return refused({ cause: 'noSafeCell' });
  return parsed(givenDeal(size, layout));
}
