import { boardsOf, rules, type Log } from '../rules/game.ts';

/** One board of a series, as a game of its own. */
export interface Leg {
  /** Its clock starts from 0. */
  log: Log;
  /** The number of the series' events before it. */
  from: number;
  ms: number;
  moves: number;
}

/** The boards that a log has reached. The last of them may be unfinished. */
export function legsOf({ deal, events }: Log): Leg[] {
  const legs: Leg[] = [];
  let game = rules.begin(deal);
  let start = { from: 0, at: 0, moves: 0 };

  function close(end: number): void {
    const at = end > 0 ? events[end - 1].at : 0;
    legs.push({
      log: {
        deal: { tiles: boardsOf(deal)[legs.length], ranked: false },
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
    if (game.board > legs.length) close(index + 1);
  });
  close(events.length);
  return legs;
}
