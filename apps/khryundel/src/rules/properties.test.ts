import fc from 'fast-check';
import { expect, it } from 'vitest';
import { untilCrossing } from './advance.ts';
import {
  DAY, emptyStats, FULL, isAwake, isAway, STATS,
} from './pet.ts';
import { anyPet, anySteps, anyWait } from './testing/arbitrary.ts';
import { play } from './testing/story.ts';

const RUNS = { seed: 20260105, numRuns: 500 };

it('keeps stats in range and the activity possible, whatever happens', () => {
  const seen = new Set();
  fc.assert(fc.property(anyPet, anySteps, (start, steps) => {
    let pet = start;
    return steps.every((step) => {
      const before = pet;
      pet = play(pet, step);
      seen.add(pet.activity);
      const rising = STATS.filter((stat) => pet.stats[stat] > before.stats[stat]);
      const levels = Object.values(pet.stats);
      return levels.every((level) => Number.isInteger(level) && level >= 0 && level <= FULL)
        && (pet.activity === 'dead') === (emptyStats(pet).length >= 2)
        && !(isAwake(pet) && (isAway(pet) || !pet.lamp || pet.holiday !== 'none'))
        && (typeof step === 'number' || step === 'new-game' || rising.length === 0)
        && (step === 'new-game' || pet.age >= before.age);
    });
  }), RUNS);
  expect(seen.size).toBe(6);
});

it('recovers one stat at a time', () => {
  fc.assert(fc.property(anyPet, (pet) => {
    const later = play(pet, 1);
    expect(STATS.filter((stat) => later.stats[stat] > pet.stats[stat]).length).toBeLessThan(2);
  }), RUNS);
});

it('gives exactly the same pet after one big step as after many small ones', () => {
  fc.assert(fc.property(anyPet, fc.array(anyWait, { minLength: 2 }), (pet, waits) => {
    expect(play(pet, ...waits)).toEqual(play(pet, waits.reduce((sum, wait) => sum + wait)));
  }), RUNS);
});

it('changes nothing but levels before the crossing that it announces', () => {
  fc.assert(fc.property(anyPet, (pet) => {
    const later = play(pet, Math.min(untilCrossing(pet), DAY) - 1);
    const {
      at, latestClock, age, stats,
    } = pet;
    expect({
      ...later, at, latestClock, age, stats,
    }).toEqual(pet);
  }), RUNS);
});

it('gets through any absence in a handful of crossings', () => {
  fc.assert(fc.property(anyPet, (start) => {
    let pet = play(start, 'leave');
    for (let crossing = 0; crossing < 16 && untilCrossing(pet) < Infinity; crossing += 1) {
      pet = play(pet, untilCrossing(pet));
    }
    expect(untilCrossing(pet)).toBe(Infinity);
  }), RUNS);
});
