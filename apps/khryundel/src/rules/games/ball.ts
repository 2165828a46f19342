// The ball. The player throws it, he heads it back into one of three rings, and the player hits
// it as it lands. A rally gets faster as it goes on. A missed ball he fetches, which costs time.
import type { Random } from '@igroteka/game-core/random';
import {
  clamp, FIELD, mix, NEW_ROUND, rewarded, type Round, type MoveResult,
} from './round.ts';

export const RINGS = [70, 200, 330] as const;

export interface Rally extends Round {
  /** In the player's hand; flying out to him; flying back; rolling away; in his hooves. */
  phase: 'held' | 'out' | 'back' | 'loose' | 'fetched';
  /** The ball goes from one `x` to another between these two times. */
  began: number;
  ends: number;
  from: number;
  to: number;
  /** A swing that missed needs a moment before the next, so that drumming is not the best play. */
  readyAt: number;
}

export type RallyOutcome = 'thrown' | 'headed' | 'hit' | 'perfect' | 'whiff' | 'missed' | 'picked' | 'returned';
type RallyResult = MoveResult<Rally, RallyOutcome>;

/** Seconds around the landing in which a swing counts. */
const WINDOW = { early: 0.32, late: 0.16, perfect: 0.08 };
const WHIFF_SECONDS = 0.3;
const FASTEST_AT_STREAK = 14;
const LOB = { chance: 0.25, slower: 1.45 };
const FETCH_SECONDS = 0.9;
const HIS_GROUND = [90, 310] as const;
const MIDDLE = FIELD.width / 2;

export const newRally = (): Rally => ({
  ...NEW_ROUND, phase: 'held', began: 0, ends: 0, from: MIDDLE, to: MIDDLE, readyAt: 0,
});

const difficulty = ({ streak }: Rally): number => Math.min(1, streak / FASTEST_AT_STREAK);

const sent = (state: Rally, phase: Rally['phase'], to: number, seconds: number): Rally => ({
  ...state, phase, from: state.to, to, began: state.time, ends: state.time + seconds,
});

/** A ball that is hit early takes that much longer, so hitting early wins no time. */
const sentOut = (state: Rally, to: number, early = 0): Rally => (
  sent(state, 'out', clamp(to, ...HIS_GROUND), mix(0.85, 0.5, difficulty(state)) + early)
);

const told = (state: Rally, kind: RallyOutcome, x = state.from): RallyResult => (
  { state, outcomes: [{ kind, x, points: 0 }] }
);

function nextPhase(state: Rally, random: Random): RallyResult {
  if (state.phase === 'out') {
    const isLob = state.streak > 1 && random.next() < LOB.chance;
    const seconds = mix(1.3, 0.68, difficulty(state)) * (isLob ? LOB.slower : 1);
    return told(sent(state, 'back', RINGS[random.below(RINGS.length)], seconds), 'headed');
  }
  if (state.phase === 'back') {
    const corner = state.to < MIDDLE ? FIELD.width - 70 : 70;
    return told(sent({ ...state, streak: 0 }, 'loose', corner, FETCH_SECONDS), 'missed');
  }
  if (state.phase === 'loose') return told(sent(state, 'fetched', MIDDLE, FETCH_SECONDS), 'picked');
  return told(sent(state, 'held', MIDDLE, 0), 'returned');
}

/** The rally at `time`, if the player does nothing until then. */
export function runRally(state: Rally, time: number, random: Random): RallyResult {
  const due = state.ends + (state.phase === 'back' ? WINDOW.late : 0);
  if (state.phase === 'held' || time < due) return { state: { ...state, time }, outcomes: [] };
  const changed = nextPhase({ ...state, time: due }, random);
  const rest = runRally(changed.state, time, random);
  return { state: rest.state, outcomes: [...changed.outcomes, ...rest.outcomes] };
}

const ringAt = (x: number): number => RINGS
  .reduce((best, ring) => (Math.abs(ring - x) < Math.abs(best - x) ? ring : best));

/** The player throws towards `x`, or swings at the ring that is nearest to it. */
export function swingAt(state: Rally, x: number, random: Random): RallyResult {
  if (state.phase === 'held') return told(sentOut(state, x), 'thrown');
  if (state.phase !== 'back' || state.time < state.readyAt) return { state, outcomes: [] };
  const early = state.ends - state.time;
  if (ringAt(x) !== state.to || early > WINDOW.early) {
    return told({ ...state, readyAt: state.time + WHIFF_SECONDS }, 'whiff', ringAt(x));
  }
  const isPerfect = Math.abs(early) <= WINDOW.perfect;
  return rewarded(sentOut(state, mix(...HIS_GROUND, random.next()), early), {
    kind: isPerfect ? 'perfect' : 'hit', x: state.to, points: isPerfect ? 3 : 1,
  });
}
