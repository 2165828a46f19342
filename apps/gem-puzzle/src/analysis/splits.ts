// A game divided into parts: its split times, and the separate boards of a series.
import { isSolved, sizeOf, solvedTiles } from '../rules/board.ts';
import { partOf, type ColourScheme } from '../rules/colours.ts';
import {
  boardsOf, rules, type Deal, type Log, type SlidingGame,
} from '../rules/game.ts';

/** The clock and the moves when a part of the game, and all before it, were first done. */
export interface Split {
  ms: number;
  moves: number;
}

export interface Splitter {
  /** How many splits the whole game has. */
  count: number;
  /** The splits so far. Each call must bring the same events as the last, or more. */
  follow: (events: Log['events']) => Split[];
}

type Milestone = (game: SlidingGame) => boolean;

/** A series splits by its boards, and a single board by its colours. */
function milestonesOf(deal: Deal, scheme: ColourScheme): Milestone[] {
  const boards = boardsOf(deal);
  if (boards.length > 1) {
    return boards.map((_, place) => ({ board, tiles }) => board > place || isSolved(tiles));
  }
  const size = sizeOf(deal.tiles);
  // The last two rows are solved together, so they share a split.
  const part = (tile: number): number => Math.min(partOf(tile, size, scheme), scheme === 'rows' ? size - 2 : size);
  const all = solvedTiles(size).slice(0, -1);
  return Array.from({ length: Math.max(...all.map(part)) + 1 }, (_, last) => {
    const due = all.filter((tile) => part(tile) <= last);
    return ({ tiles }) => due.every((tile) => tiles[tile - 1] === tile);
  });
}

/** It reads each event once, so that a move costs no more late in a marathon than early. */
export function createSplitter(deal: Deal, scheme: ColourScheme): Splitter {
  const milestones = milestonesOf(deal, scheme);
  let splits: Split[] = [];
  let game = rules.begin(deal);
  let read = 0;

  function recordSplits(ms: number): void {
    while (milestones.at(splits.length)?.(game)) splits = [...splits, { ms, moves: game.moves }];
  }

  recordSplits(0);
  return {
    count: milestones.length,
    follow(events) {
      for (; read < events.length; read += 1) {
        game = rules.apply(game, events[read]) ?? game;
        recordSplits(events[read].at);
      }
      return splits;
    },
  };
}

export const splitsOf = ({ deal, events }: Log, scheme: ColourScheme): Split[] => (
  createSplitter(deal, scheme).follow(events)
);

/** One board of a series, as a game of its own. */
export interface SeriesBoard {
  /** Its clock starts from 0. */
  log: Log;
  /** The number of the series' events before it. */
  from: number;
  ms: number;
  moves: number;
}

/** The boards that a log has reached. The last of them may be unfinished. */
export function splitSeries({ deal, events }: Log): SeriesBoard[] {
  const parts: SeriesBoard[] = [];
  let game = rules.begin(deal);
  let start = { from: 0, at: 0, moves: 0 };

  function endBoard(end: number): void {
    const at = end > 0 ? events[end - 1].at : 0;
    parts.push({
      log: {
        deal: { tiles: boardsOf(deal)[parts.length], ranked: false },
        events: events.slice(start.from, end)
          .map((event) => ({ ...event, at: event.at - start.at })),
      },
      from: start.from,
      ms: at - start.at,
      moves: game.moves - start.moves,
    });
    start = { from: end, at, moves: game.moves };
  }

  events.forEach((event, index) => {
    game = rules.apply(game, event) ?? game;
    if (game.board > parts.length) endBoard(index + 1);
  });
  endBoard(events.length);
  return parts;
}
