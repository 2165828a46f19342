// The changes of activity, and those of them that need no event.
import {
  emptyStats, FULL, isAwake, isAway, isCheering, isFedByHand, withMarks, perStat, STATS, type Pet,
} from './pet.ts';
import { LEVELS, SPANS } from './rates.ts';
import { weakness } from './refusal.ts';

export const fallAsleep = (pet: Pet): Pet => (
  isAwake(pet) ? withMarks({ ...pet, activity: 'sleeping', game: 'none' }, { turned: pet.age }) : pet
);

export const putOutLamp = (pet: Pet): Pet => fallAsleep({ ...pet, lamp: false });

export function wake(pet: Pet): Pet {
  if (pet.activity !== 'sleeping' || isAway(pet) || pet.holiday === 'chosen') return pet;
  return withMarks({
    ...pet, activity: 'idle', lamp: true, holiday: 'none',
  }, { turned: pet.age, quiet: pet.age });
}

export const isNearDeath = (pet: Pet): boolean => (
  pet.pace === 'normal' && STATS.filter((stat) => pet.stats[stat] <= LEVELS.call).length >= 2
);

/** The player is back. If he is about to die, they get a reprieve: a minute to save him. */
export function welcomeBack(pet: Pet): Pet {
  const woken = wake({ ...pet, present: true, dozing: false });
  return isNearDeath(pet) ? withMarks(woken, { reprieveEnds: pet.age + SPANS.reprieve }) : woken;
}

export const startMeal = (pet: Pet, meal: Pet['meal']): Pet => withMarks({
  ...pet, activity: 'eating', meal, game: 'none',
}, { piecesEnd: 0 });

export function rest(pet: Pet): Pet {
  const idle: Pet = { ...pet, activity: 'idle', game: 'none' };
  // A top-up (a meal from the charger) must not reset the doze timer. They come every minute, so on
  // a laptop left charging he would never doze, and would die.
  return pet.activity === 'eating' && pet.meal === 'top-up' ? idle : withMarks(idle, { quiet: pet.age });
}

function idleChange(pet: Pet): Pet {
  const { age, marks, stats } = pet;
  if (pet.charger && !pet.awaitsPlayer && stats.satiety <= LEVELS.topUp) return startMeal(pet, 'top-up');
  const isSleepy = stats.energy < LEVELS.weak
    || (pet.dark && stats.energy <= LEVELS.sleepInTheDark);
  if (isSleepy && age >= marks.turned + SPANS.settled) return putOutLamp(pet);
  if (pet.pace === 'normal' && age >= marks.quiet + SPANS.doze) {
    return fallAsleep(withMarks({ ...pet, dozing: true }, { left: age }));
  }
  return pet;
}

function change(pet: Pet): Pet {
  const { age, marks, stats } = pet;
  if (pet.activity === 'dead' || pet.holiday !== 'none') return pet;
  if (emptyStats(pet).length >= 2) {
    return {
      ...pet, activity: 'dead', game: 'none', mourned: pet.present,
    };
  }
  switch (pet.activity) {
    case 'sleeping':
      if (pet.embedded && isAway(pet) && age >= marks.left + SPANS.ownHoliday) return { ...pet, holiday: 'own' };
      return stats.energy === FULL && age >= marks.turned + SPANS.settled ? wake(pet) : pet;
    case 'eating':
      return stats.satiety === FULL || (pet.meal === 'hand' && !isFedByHand(pet)) ? rest(pet) : pet;
    case 'playing':
      if (pet.game === 'none') return isCheering(pet) ? pet : rest(pet);
      return weakness(pet) || age >= marks.quiet + SPANS.abandonedGame ? rest(pet) : pet;
    case 'listening': {
      const cheeredUp = stats.mood === FULL && marks.cheerEnds > 0;
      return cheeredUp || (!isCheering(pet) && age >= marks.patienceEnds) ? rest(pet) : pet;
    }
    case 'idle':
      return idleChange(pet);
  }
}

function noteCalls(pet: Pet): Pet {
  const calls = isAway(pet) && pet.holiday === 'none' && pet.activity !== 'dead';
  const called = perStat((stat) => (pet.called[stat]
    ? pet.stats[stat] <= LEVELS.callAgainAbove
    : calls && pet.stats[stat] <= LEVELS.call));
  return { ...pet, called };
}

/** Makes every change that is due at this very moment. */
export function applyDueChanges(pet: Pet): Pet {
  const changed = change(pet);
  return changed === pet ? noteCalls(pet) : applyDueChanges(changed);
}
