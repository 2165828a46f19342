// Catching apples. All that will fall is planned at the start, so that every red apple can be
// reached from the one before. Golden ones lie off that path, and cones beside it.
import type { Random } from '@igroteka/game-core/random';
import {
  clamp, FIELD, mix, NEW_ROUND, rewarded, ROUND_SECONDS, type Round, type MoveResult,
} from './round.ts';

export interface Drop {
  kind: 'apple' | 'golden' | 'cone';
  x: number;
  /** When it leaves the branch, and when it is level with his basket. */
  falls: number;
  lands: number;
}

export interface Orchard extends Round {
  x: number;
  dazedUntil: number;
  /** What has yet to land, soonest first. */
  drops: readonly Drop[];
}

export type OrchardOutcome = Drop['kind'] | 'missed' | 'passed';

/** Field units a second. */
const RUNNING_SPEED = 520;
const EDGE = 40;
/** A cone has to hit him squarely, while an apple may clip the rim. */
const REACH = { apple: 46, golden: 46, cone: 32 };
const WORTH = { apple: 1, golden: 5 };
const DAZE_SECONDS = 0.7;
const SHOWER = { from: 25.5, gap: 0.2 };
const FIRST_LANDING = 2;
const CONES_FROM = 5;

const onField = (x: number): number => clamp(x, EDGE, FIELD.width - EDGE);

/** This far to either side, whichever stays on the field. */
function aside(x: number, distance: number, random: Random): number {
  const step = random.next() < 0.5 ? distance : -distance;
  return onField(onField(x + step) === x + step ? x + step : x - step);
}

function planDrops(random: Random): Drop[] {
  const drops: Drop[] = [];
  const drop = (kind: Drop['kind'], x: number, lands: number): void => {
    drops.push({
      kind, x, lands, falls: lands - mix(1.7, 1.05, lands / ROUND_SECONDS),
    });
  };
  let x = FIELD.width / 2;
  let time = FIRST_LANDING;
  for (let count = 1; time < SHOWER.from - 0.5; count += 1) {
    const gap = mix(1, 0.5, time / SHOWER.from);
    x = aside(x, mix(50, 160, random.next()), random);
    drop('apple', x, time);
    if (count % 6 === 0) drop('golden', aside(x, 120, random), time + gap / 2);
    else if (time > CONES_FROM && random.next() < 0.5) drop('cone', aside(x, mix(70, 120, random.next()), random), time);
    time += gap;
  }
  // The last seconds are a winding shower, which starts where he stands.
  const swing = FIELD.width / 2 - EDGE;
  let angle = Math.asin((x - FIELD.width / 2) / swing);
  for (; time < ROUND_SECONDS - SHOWER.gap; time += SHOWER.gap) {
    drop('apple', FIELD.width / 2 + swing * Math.sin(angle), time);
    angle += 0.42;
  }
  return drops;
}

export const newOrchard = (random: Random): Orchard => ({
  ...NEW_ROUND, x: FIELD.width / 2, dazedUntil: 0, drops: planDrops(random),
});

function runUntil(state: Orchard, time: number, goal: number): Orchard {
  const stride = RUNNING_SPEED * Math.max(0, time - Math.max(state.time, state.dazedUntil));
  return { ...state, time, x: state.x + clamp(onField(goal) - state.x, -stride, stride) };
}

function land(state: Orchard, { kind, x }: Drop): MoveResult<Orchard, OrchardOutcome> {
  const only = (outcome: OrchardOutcome) => [{ kind: outcome, x, points: 0 }];
  if (Math.abs(x - state.x) > REACH[kind]) {
    return kind === 'apple'
      ? { state: { ...state, streak: 0 }, outcomes: only('missed') }
      : { state, outcomes: only('passed') };
  }
  if (kind !== 'cone') return rewarded(state, { kind, x, points: WORTH[kind] });
  return { state: { ...state, streak: 0, dazedUntil: state.time + DAZE_SECONDS }, outcomes: only('cone') };
}

/** He runs towards `goal` until `time`. Each drop is judged at its own moment, not at a frame's. */
export function runOrchard(
  state: Orchard,
  time: number,
  goal: number,
): MoveResult<Orchard, OrchardOutcome> {
  const next = state.drops.at(0);
  if (!next || next.lands > time) return { state: runUntil(state, time, goal), outcomes: [] };
  const landed = land({ ...runUntil(state, next.lands, goal), drops: state.drops.slice(1) }, next);
  const rest = runOrchard(landed.state, time, goal);
  return { state: rest.state, outcomes: [...landed.outcomes, ...rest.outcomes] };
}
