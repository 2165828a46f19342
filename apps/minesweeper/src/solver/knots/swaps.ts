// Which mine the climb tries to move next. A move can matter only where play stopped or where it
// went on from the last knot. It is cheapest among the spots that no clue had touched by that knot.

import type { Random } from '@igroteka/game-core/random';
import { neighbours } from '../../rules/grid.ts';
import type { BoardRequest } from '../types.ts';
import type { KnotPlayer, Playthrough, Swap } from './player.ts';

/** How often a move leaves the last knot alone, and failing that, the one before it, and so on. */
const KEEP_KNOT_CHANCE = 0.8;
/** With enough knots, a board may be stuck anywhere, so this share of moves may change any knot. */
const KEEP_NONE_CHANCE = 0.3;
/** When play has run too far, this share of moves tries to stop it at the last knot. */
const BLOCK_CHANCE = 0.8;
/** This share of moves takes a mine to a spot close by, and the rest take it anywhere. */
const SHORT_MOVE_CHANCE = 0.4;
const CLOSE = 2;
const FIRST_AREA = 10;
const DRAWS = 20;

/**
 * `adding`: the board needs more knots. `overrun`: it does, but play has left too few mines for
 * them. `clearing`: it has enough, and now only needs to be clearable to the end.
 */
export type ClimbPhase = 'overrun' | 'adding' | 'clearing';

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

  return ({ knots, frontier }: Playthrough, phase: ClimbPhase): Swap | undefined => {
    let kept = phase === 'clearing' && random.next() < KEEP_NONE_CHANCE ? 0 : knots.length;
    while (kept > 0 && random.next() > KEEP_KNOT_CHANCE) kept -= 1;
    const isUnseen = (spot: number): boolean => !kept || !player.isSeen(spot, knots[kept - 1]);
    const stops = frontier.filter(isUnseen);
    const last = knots.at(-1);
    const nearLastKnot = (): number => (last
      ? near(pick(last.certain), CLOSE)
      : near(player.spots[deal.start], CLOSE + random.below(FIRST_AREA - CLOSE)));
    const blocks = stops.length === 0 || (phase === 'overrun' && random.next() < BLOCK_CHANCE);

    const first = draw(blocks ? nearLastKnot : () => near(pick(stops), 1), isUnseen);
    if (first === undefined) return undefined;
    const second = draw(
      random.next() < SHORT_MOVE_CHANCE ? () => near(first, CLOSE) : () => pick(free),
      (spot) => player.mined[spot] !== player.mined[first] && isUnseen(spot),
    );
    return second === undefined ? undefined : [first, second];
  };
}
