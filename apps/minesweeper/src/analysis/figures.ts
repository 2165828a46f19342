// The figures by which ranked players compare games, for our own logs and for recordings alike.
import type { Phase } from '@igroteka/puzzle-kit/model/log';
import type { Clicks, Recording } from '../formats/recording.ts';
import { unpackLayout } from '../rules/deal.ts';
import { type Log, rules, type MineGame } from '../rules/game.ts';
import { solvedBbbv, structureOf } from './bbbv.ts';
import { ziniOf } from './zini.ts';

export const totalOf = ({ left, right, double }: Clicks): number => left + right + double;

/** A log holds moves, not buttons, so each move counts as the click that a classic mouse needs. */
function clicksOf({ deal, events }: Log): Clicks {
  const clicks = { left: 0, right: 0, double: 0 };
  let game = rules.begin(deal);
  for (const event of events) {
    const { kind, value } = event;
    const isOnNumber = kind === 'chord' || kind === 'flagAround' || (kind === 'waste' && game.cells[value] > 0);
    if (isOnNumber) clicks.double += 1;
    else if (kind === 'open' || kind === 'waste') clicks.left += 1;
    else if (kind !== 'takeBack' && kind !== 'assist') clicks.right += 1;
    if (kind !== 'waste') game = rules.advance(game, event) ?? game;
  }
  return clicks;
}

const usesFlags = ({ events }: Log): boolean => events.some(({ kind }) => kind === 'flag' || kind === 'flagAround');

export interface GameFigures {
  phase: Phase;
  ms: number;
  bbbv: number;
  solved: number;
  openings: number;
  islands: number;
  zini: number;
  humanZini: number;
  clicks: Clicks;
  flags: boolean;
}

/** `end` is the game after the whole log. */
export function figuresOf(log: Recording, end: MineGame): GameFigures {
  const { deal, events } = log;
  const layout = unpackLayout(deal, deal.layout ?? '');
  const { openings, islands } = structureOf(deal, layout);
  return {
    phase: end.phase,
    ms: events.at(-1)?.at ?? 0,
    bbbv: openings.length + islands.flat().length,
    solved: solvedBbbv(end),
    openings: openings.length,
    islands: islands.length,
    zini: ziniOf(deal, layout),
    humanZini: ziniOf(deal, layout, 'human'),
    clicks: log.mouse?.clicks ?? clicksOf(log),
    flags: usesFlags(log),
  };
}
