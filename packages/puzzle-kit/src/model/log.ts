// A puzzle game is a deal and an append-only list of timed events, folded by the rules.
// Saving, undo, replay, review and sharing all read this log. Every event has one shape,
// so that one codec and one player serve every game.

export interface GameEvent<Kind extends string> {
  /** Whole milliseconds on the game's clock; never less than the event before. */
  at: number;
  kind: Kind;
  /** A whole number from 0: a cell, or 0 where the kind needs none. */
  value: number;
}

export interface GameLog<Deal, Kind extends string> {
  /** The position itself, never a seed, so that a better generator breaks no save or link. */
  deal: Deal;
  events: readonly GameEvent<Kind>[];
}

/** The clock runs only while a game is `playing`. */
export type Phase = 'ready' | 'playing' | 'won' | 'lost';

/** The categories that every puzzle has, beside its levels or sizes. */
export const DAILY = 'daily';
export const GIVEN = 'given';

/** The seed of a game's board for a date. Pinned by tests: everyone must get the same board. */
export const dailySeed = (game: string, date: string): string => `${game}:daily:${date}`;

/** What records and statistics need to know of a game. */
export interface Score {
  /** The key of the category in which it competes: a level or a size. */
  category: string;
  moves: number;
  /** False once a game was assisted, or where its board could be known beforehand. */
  ranked: boolean;
  /** The date, as YYYY-MM-DD, of a daily board. */
  daily?: string;
  /** The game's own figures, such as 3BV. */
  figures?: Record<string, number>;
}

export interface Rules<Deal, Kind extends string, State> {
  /** Saves and links hold a kind as its place in this list: only ever append to it. */
  kinds: readonly Kind[];
  begin: (deal: Deal) => State;
  /** The next state, leaving `state` as it was; undefined where the event is illegal. */
  apply: (state: State, event: GameEvent<Kind>) => State | undefined;
  /** A faster `apply` that may mutate `state`, for a fold that needs only the final state. */
  advance?: (state: State, event: GameEvent<Kind>) => State | undefined;
  phase: (state: State) => Phase;
  score: (state: State) => Score;
}

export const isOver = (phase: Phase): boolean => phase === 'won' || phase === 'lost';

/** The state after the whole log, or undefined if any event in it is illegal. */
export function fold<Deal, Kind extends string, State>(
  rules: Rules<Deal, Kind, State>,
  { deal, events }: GameLog<Deal, Kind>,
): State | undefined {
  let state: State | undefined = rules.begin(deal);
  for (const event of events) {
    state = (rules.advance ?? rules.apply)(state, event);
    if (state === undefined) return undefined;
  }
  return state;
}
