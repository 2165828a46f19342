import {
  FULL, perStat, STATS, type Pet,
} from './pet.ts';
import { LEVELS, rate, SPANS } from './rates.ts';
import { settle } from './settle.ts';

const FALLING_LEVELS = {
  satiety: [LEVELS.topUp, LEVELS.call, 0],
  energy: [LEVELS.sleepInTheDark, LEVELS.call, 0],
  mood: [LEVELS.call, 0],
};
const RISING_LEVELS = [LEVELS.callAgainAbove + 1, FULL];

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
    eating: [],
    listening: [marks.cheerEnds, marks.patienceEnds],
    sleeping: [marks.turned + SPANS.settled, marks.left + SPANS.ownHoliday],
  }[pet.activity].map((age) => age - pet.age);
  return Math.min(...[...levels, ...deadlines].filter((wait) => wait > 0));
}

const drift = (pet: Pet, span: number): Pet => ({
  ...pet,
  age: pet.age + span,
  stats: perStat((stat) => Math.min(FULL, Math.max(0, pet.stats[stat] + rate(pet, stat) * span))),
});

/** The pet at `now`, if nothing happens to him. A clock that steps back counts as no time. */
export function advance(pet: Pet, now: number): Pet {
  let current = settle(pet);
  let left = now - pet.at;
  while (left > 0 && current.activity !== 'dead' && current.holiday === 'none') {
    const span = Math.min(left, untilCrossing(current));
    current = settle(drift(current, span));
    left -= span;
  }
  return { ...current, at: now };
}
