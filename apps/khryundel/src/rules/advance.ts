// Moves the pet through time. Stats change linearly between crossings: moments at which a stat
// reaches a level or a deadline passes. So it jumps from one crossing to the next.
import {
  DAY, FULL, isProtected, perStat, STATS, type Pet, type Stat,
} from './pet.ts';
import { LEVELS, rate, SPANS } from './rates.ts';
import { applyDueChanges } from './transitions.ts';

const FALLING_LEVELS = {
  satiety: [LEVELS.topUp, LEVELS.call, LEVELS.weak - 1, LEVELS.lastDrop, 0],
  energy: [LEVELS.sleepInTheDark, LEVELS.call, LEVELS.weak - 1, 0],
  mood: [LEVELS.call, LEVELS.lastDrop, 0],
};
const RISING_LEVELS = [LEVELS.callAgainAbove + 1, FULL];
/** A clock that was set back counts as corrected once it is within this of its latest reading. */
const CLOCK_TOLERANCE = DAY;
/** A longer gap between two readings may be a clock change, as an open page reads more often. */
const SHORTEST_GAP = 75_000;

/** The levels at which a rate or the activity may change, for a stat that moves at this speed. */
function levelsAhead(pet: Pet, stat: Stat, speed: number): number[] {
  const levels = speed > 0 ? RISING_LEVELS : FALLING_LEVELS[stat];
  if (!isProtected(pet)) return levels;
  if (speed <= 0) return [...levels, LEVELS.floor];
  // Only the lowest stat may fall below the floor. When this stat rises past one that is held
  // there, that one becomes the lowest and starts to fall, so its level is a crossing too.
  const held = STATS.filter((other) => other !== stat && pet.stats[other] <= LEVELS.floor);
  return [...levels, ...held.flatMap((other) => [pet.stats[other], pet.stats[other] + 1])];
}

/** Milliseconds until a stat crosses a level, or a deadline passes. Until then all is linear. */
export function untilCrossing(pet: Pet): number {
  if (pet.activity === 'dead' || pet.holiday !== 'none') return Infinity;
  const { marks } = pet;
  const levels = STATS.flatMap((stat) => {
    const speed = rate(pet, stat);
    return levelsAhead(pet, stat, speed)
      .map((level) => Math.ceil((level - pet.stats[stat]) / speed));
  });
  const deadlines = {
    idle: [marks.turned + SPANS.settled, marks.quiet + SPANS.doze],
    eating: [marks.piecesEnd],
    listening: [marks.cheerEnds, marks.patienceEnds],
    playing: [marks.cheerEnds, marks.quiet + SPANS.abandonedGame],
    sleeping: [marks.turned + SPANS.settled, marks.left + SPANS.ownHoliday],
  }[pet.activity].concat(marks.reprieveEnds, marks.protectionEnds).map((age) => age - pet.age);
  return Math.min(...[...levels, ...deadlines].filter((wait) => wait > 0));
}

/** A crossing is rounded up to a millisecond, in which a stat must not overshoot its limit. */
function drift(pet: Pet, span: number): Pet {
  const stats = perStat((stat) => {
    const least = isProtected(pet) && pet.stats[stat] > LEVELS.floor ? LEVELS.floor : 0;
    return Math.min(FULL, Math.max(least, pet.stats[stat] + rate(pet, stat) * span));
  });
  return { ...pet, age: pet.age + span, stats };
}

/** A clock that steps back counts as no time, and so does its jump back to where it was. */
function timePassed({ at, latestClock }: Pet, now: number): number {
  const isClockCorrected = at < latestClock && now - at > SHORTEST_GAP
    && now >= latestClock - CLOCK_TOLERANCE;
  return now - (isClockCorrected ? latestClock : at);
}

/** The pet at `now`, if nothing happens to him. */
export function advance(pet: Pet, now: number): Pet {
  let current = applyDueChanges(pet);
  let left = timePassed(pet, now);
  while (left > 0 && current.activity !== 'dead' && current.holiday === 'none') {
    const span = Math.min(left, untilCrossing(current));
    current = applyDueChanges(drift(current, span));
    left -= span;
  }
  return { ...current, at: now, latestClock: Math.max(pet.latestClock, pet.at, now) };
}
