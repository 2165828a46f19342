// The figures by which ranked players compare games, for our own logs and for recordings alike.
import type { Phase } from '@igroteka/puzzle-kit/model/log';
import type { Recording } from '../formats/recording.ts';
import { unpackLayout } from '../rules/deal.ts';
import type { MineGame } from '../rules/game.ts';
import { type Clicks, clicksOf, usesFlags } from './clicks.ts';
import { solvedBbbv } from './progress.ts';
import { terrainOf } from './terrain.ts';
import { ziniOf } from './zini.ts';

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
  const { openings, islands } = terrainOf(deal, layout);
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
