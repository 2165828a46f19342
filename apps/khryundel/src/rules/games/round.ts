// What the two games share: the field, the half minute, and how a run of good moves pays.

/** Every screen shows the same field, so that scores compare. `y` grows downwards. */
export const FIELD = { width: 400, height: 500 };
export const ROUND_SECONDS = 30;

const MOVES_PER_MULTIPLIER = 5;
const TOP_MULTIPLIER = 3;

export interface Round {
  /** Seconds since it began. */
  time: number;
  score: number;
  /** Good moves in a row. */
  streak: number;
}

export const NEW_ROUND: Round = { time: 0, score: 0, streak: 0 };

/** Something to see and hear, at `x`. It is a good move if it has points. */
export interface Outcome<Kind extends string = string> { kind: Kind; x: number; points: number }

export interface MoveResult<State extends Round, Kind extends string = string> {
  state: State;
  outcomes: Outcome<Kind>[];
}

export const multiplierOf = ({ streak }: Round): number => (
  Math.min(TOP_MULTIPLIER, 1 + Math.floor(streak / MOVES_PER_MULTIPLIER))
);

export function rewarded<State extends Round, Kind extends string>(
  state: State,
  { kind, x, points: worth }: Outcome<Kind>,
): MoveResult<State, Kind> {
  const points = worth * multiplierOf(state);
  return {
    state: { ...state, score: state.score + points, streak: state.streak + 1 },
    outcomes: [{ kind, x, points }],
  };
}

export const clamp = (value: number, least: number, most: number): number => (
  Math.max(least, Math.min(most, value))
);

export const mix = (from: number, to: number, share: number): number => from + (to - from) * share;
