import {
  FULL, MINUTE, perStat, STATS, type Pet,
} from './pet.ts';
import { LEVELS, rate, SPANS } from './rates.ts';
import { settle } from './settle.ts';

const FALLING_LEVELS = {
  satiety: [LEVELS.topUp, LEVELS.call, LEVELS.lastDrop, 0],
  energy: [LEVELS.sleepInTheDark, LEVELS.call, LEVELS.leastForGames - 1, 0],
  mood: [LEVELS.call, LEVELS.lastDrop, 0],
};
const RISING_LEVELS = [LEVELS.callAgainAbove + 1, FULL];
/** A clock that is put right may land a little short of where it was. */
const NEAR_THE_MARK = 10 * MINUTE;
/** A page that is open looks at the clock more often than this. */
const SHORTEST_GAP = 75_000;

/** Milliseconds until the rules may next have something to say. Until then, all is linear. */
export function untilCrossing(pet: Pet): number {
  if (pet.activity === 'dead' || pet.holiday !== 'none') return Infinity;
  const { marks } = pet;
  const levels = STATS.flatMap((stat) => {
    const speed = rate(pet, stat);
    return (speed > 0 ? RISING_LEVELS : FALLING_LEVELS[stat])
      .map((level) => Math.ceil((level - pet.stats[stat]) / speed));
  });
  const deadlines = {
    idle: [marks.turned + SPANS.settled, marks.quiet + SPANS.doze],
    eating: [marks.piecesEnd],
    listening: [marks.cheerEnds, marks.patienceEnds],
    playing: [marks.cheerEnds, marks.quiet + SPANS.abandonedGame],
    sleeping: [marks.turned + SPANS.settled, marks.left + SPANS.ownHoliday],
  }[pet.activity].concat(marks.reprieveEnds).map((age) => age - pet.age);
  return Math.min(...[...levels, ...deadlines].filter((wait) => wait > 0));
}

const drift = (pet: Pet, span: number): Pet => ({
  ...pet,
  age: pet.age + span,
  stats: perStat((stat) => Math.min(FULL, Math.max(0, pet.stats[stat] + rate(pet, stat) * span))),
});

/** A clock that steps back counts as no time, and so does its jump back to where it was. */
function timePassed({ at, latestClock }: Pet, now: number): number {
  const putRight = at < latestClock && now - at > SHORTEST_GAP
    && now >= latestClock - NEAR_THE_MARK;
  return now - (putRight ? latestClock : at);
}

/** The pet at `now`, if nothing happens to him. */
export function advance(pet: Pet, now: number): Pet {
  let current = settle(pet);
  let left = timePassed(pet, now);
  while (left > 0 && current.activity !== 'dead' && current.holiday === 'none') {
    const span = Math.min(left, untilCrossing(current));
    current = settle(drift(current, span));
    left -= span;
  }
  return { ...current, at: now, latestClock: Math.max(pet.latestClock, pet.at, now) };
}
