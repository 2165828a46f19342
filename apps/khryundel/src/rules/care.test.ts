import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { advance } from './advance.ts';
import {
  DAY, HOUR, MINUTE, SECOND,
} from './pet.ts';
import { anySteps } from './testing/arbitrary.ts';
import {
  GAME, PIECE, pig, play, points, STROKE, type StoryStep,
} from './testing/story.ts';

const CARE: StoryStep[][] = [['feed'], [PIECE], ['plug'], [STROKE], [GAME], ['talk', 'phrase']];

describe('care that used to kill', () => {
  it.each([false, true])('the feed button and half a minute a day keep him alive (charger in: %s)', (charger) => {
    let pet = play(pig({}, { charger }), 'leave');
    for (let day = 0; day < 30; day += 1) pet = play(pet, DAY, 'return', 'feed', 30 * SECOND, 'leave');
    expect(pet.activity).toBe('sleeping');
  });

  it('after round upon round of apples he sleeps as he says, and wakes rested', () => {
    let pet = pig();
    while (pet.activity === 'idle') {
      pet = play(pet, { type: 'game-start', game: 'apples' }, 'good-move', 30 * SECOND, 'game-end');
    }
    expect([pet.activity, pet.age]).toEqual(['sleeping', 8 * MINUTE]);
    expect(play(pet, 4 * MINUTE).activity).toBe('idle');
  });

  it('missing the ball after three days away costs him nothing', () => {
    let pet = play(pig(), 'leave', 3 * DAY, 'return');
    for (let round = 0; round < 20; round += 1) pet = play(pet, GAME, 30 * SECOND, 'game-end');
    expect([pet.activity, points(pet).mood]).toEqual(['idle', 5]);
  });

  it('a top-up waits until the player has answered', () => {
    const waiting = play(pig({ satiety: 91 }), 'charger-found', 'wait-start', GAME, 30 * SECOND, 'game-end', MINUTE);
    expect([waiting.activity, play(waiting, 'wait-end').activity]).toEqual(['idle', 'eating']);
  });

  it('a clock set back a month and corrected to an hour short takes nothing', () => {
    const left = play(pig(), 'leave');
    expect(advance(play(left, -30 * DAY), left.at - HOUR).stats).toEqual(left.stats);
  });
});

describe('the floor', () => {
  const low = pig({ satiety: 20, mood: 12 });

  it.each(CARE.map((steps) => [steps]))('holds the second-lowest stat at 5 for 48 hours after %j', (steps) => {
    const held = play(low, ...steps, 'leave', 48 * HOUR);
    expect(Object.values(points(held)).sort((one, other) => one - other)).toEqual([0, 5, 100]);
    expect(play(held, 5 * HOUR).activity).toBe('dead');
  });

  it('holds a lower stat where it stands, until the lowest has risen past it', () => {
    const fed = play(pig({ satiety: 1, mood: 3 }), STROKE, 'talk');
    expect(points(play(fed, 20 * SECOND))).toMatchObject({ satiety: 0, mood: 3 });
    const stroked = play(pig({ satiety: 3, mood: 1.4 }), STROKE);
    expect(points(play(stroked, 3 * SECOND))).toMatchObject({ satiety: 3, mood: 3 });
    expect(points(play(stroked, 3600)).satiety).toBeCloseTo(2.9, 3);
  });

  it.each<[string, StoryStep[]]>([
    ['being born', ['new-game', 'leave', 100 * HOUR]],
    ['being seen', ['leave', 'return', 'input', 'talk', 'lamp', 'leave', 20 * HOUR]],
    ['a charger left in', ['charger-found', SECOND, 'leave', 20 * HOUR]],
  ])('is not given by %s', (_, steps) => {
    expect(play(low, ...steps).activity).toBe('dead');
  });

  it('is not given at fast pace', () => {
    expect(play(pig({}, { pace: 'fast' }), STROKE, 3 * MINUTE).activity).toBe('dead');
  });
});

it('keeps a pig who gets some care every day alive for a month, whatever else the player does', () => {
  const anyDay = fc.record({
    before: anySteps, careAt: fc.nat(DAY - 1), care: fc.constantFrom(...CARE), after: anySteps,
  });
  fc.assert(fc.property(fc.array(anyDay, { minLength: 30, maxLength: 30 }), (days) => {
    let pet = pig();
    const { bornAt } = pet;
    function liveUntil(time: number, steps: StoryStep[]) {
      for (const step of steps.filter((any) => any !== 'new-game')) {
        pet = play(pet, typeof step === 'number' ? Math.min(step, time - pet.at) : step);
      }
      pet = advance(pet, time);
    }
    days.forEach(({
      before, careAt, care, after,
    }, day) => {
      liveUntil(bornAt + day * DAY + careAt, before);
      pet = play(pet, 'holiday-off', 'leave', 'return', ...care);
      liveUntil(bornAt + (day + 1) * DAY, after);
    });
    expect(pet.activity).not.toBe('dead');
  }), { seed: 20261231, numRuns: 40 });
});
