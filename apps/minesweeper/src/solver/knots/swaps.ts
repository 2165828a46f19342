// Which mine the climb tries to move next. A move can matter only where play stopped or where it
// broke out of the last knot, and it is cheapest among the spots that the knots have not seen.

import type { Random } from '@igroteka/game-core/random';
import { neighbours } from '../../rules/grid.ts';
import type { BoardRequest } from '../types.ts';
import type { KnotPlayer, Playthrough, Swap } from './player.ts';

/** How often a move leaves the last knot alone, and failing that, the one before it, and so on. */
const SPARING = 0.8;
/** With all its knots tied, a board may be stuck anywhere, so this many moves spare none. */
const RECKLESS = 0.3;
/** When play has run too far, this many moves try to stop it at the last knot. */
const DAMMING = 0.8;
/** This many mines move to a spot close by, and the rest go anywhere. */
const SHORT_MOVES = 0.4;
const CLOSE = 2;
const FIRST_AREA = 10;
const DRAWS = 20;

/** Whether play has left too few mines for the knots to come, or all the knots are tied. */
export type Stage = 'overrun' | 'tying' | 'clearing';

export function createSwapper(deal: BoardRequest, player: KnotPlayer, random: Random) {
  const spared = [deal.start, ...neighbours(deal, deal.start)];
  const free = [...player.spots].filter((_, cell) => !spared.includes(cell));
  const isFree = new Uint8Array(player.mined.length);
  for (const spot of free) isFree[spot] = 1;
  const stride = deal.height > 1 ? player.spots[deal.width] - player.spots[0] : 0;

  const pick = (spots: number[]): number => spots[random.below(spots.length)];
  const offset = (reach: number): number => random.below(2 * reach + 1) - reach;
  const near = (spot: number, reach: number): number => (
    spot + offset(reach) * stride + offset(reach)
  );
  function draw(source: () => number, suits: (spot: number) => boolean): number | undefined {
    for (let draws = 0; draws < DRAWS; draws += 1) {
      const spot = source();
      if (isFree[spot] && suits(spot)) return spot;
    }
    return undefined;
  }

  return ({ knots, frontier }: Playthrough, stage: Stage): Swap | undefined => {
    let kept = stage === 'clearing' && random.next() < RECKLESS ? 0 : knots.length;
    while (kept > 0 && random.next() > SPARING) kept -= 1;
    const isUnseen = (spot: number): boolean => !kept || !player.isSeen(spot, knots[kept - 1]);
    const stops = frontier.filter(isUnseen);
    const last = knots.at(-1);
    const nearBreakout = (): number => (last
      ? near(pick(last.certain), CLOSE)
      : near(player.spots[deal.start], CLOSE + random.below(FIRST_AREA - CLOSE)));
    const dams = stops.length === 0 || (stage === 'overrun' && random.next() < DAMMING);

    const first = draw(dams ? nearBreakout : () => near(pick(stops), 1), isUnseen);
    if (first === undefined) return undefined;
    const second = draw(
      random.next() < SHORT_MOVES ? () => near(first, CLOSE) : () => pick(free),
      (spot) => player.mined[spot] !== player.mined[first] && isUnseen(spot),
    );
    return second === undefined ? undefined : [first, second];
  };
}
