import { createRandom } from '@igroteka/game-core/random';
import { describe, expect, it } from 'vitest';
import { newOrchard, runOrchard } from './apples.ts';
import {
  newRally, RINGS, runRally, swingAt,
} from './ball.ts';
import { NEW_ROUND } from './round.ts';

const SEEDS = Array.from({ length: 30 }, (_, seed) => seed);
const kinds = ({ outcomes }) => outcomes.map(({ kind }) => kind);
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

describe('apples', () => {
  const orchard = (...drops) => ({
    ...NEW_ROUND,
    x: 200,
    dazedUntil: 0,
    drops: drops.map(([kind, x, lands]) => ({
      kind, x, lands, falls: lands - 1,
    })),
  });

  function playOut(seed, steer, frame = 1 / 30) {
    let state = newOrchard(createRandom(seed));
    const outcomes = [];
    while (state.time < 30) {
      const result = runOrchard(state, state.time + frame, steer(state));
      ({ state } = result);
      outcomes.push(...result.outcomes);
    }
    return { state, outcomes };
  }
  const chasing = (...wanted) => ({ drops, x }) => (
    drops.find(({ kind }) => wanted.includes(kind))?.x ?? x
  );

  it('pays 1 an apple, twice that after five in a row, and three times after ten', () => {
    const start = orchard(...Array.from({ length: 17 }, (_, index) => ['apple', 200, index + 1]));
    expect(runOrchard(start, 20, 200).outcomes.map(({ points }) => points).join('')).toBe('11111222223333333');
  });

  it.each([
    ['apple', 246, 'apple', 2, 6], ['apple', 247, 'missed', 0, 0], ['golden', 200, 'golden', 10, 6],
    ['golden', 300, 'passed', 0, 5], ['cone', 232, 'cone', 0, 0], ['cone', 240, 'passed', 0, 5],
  ])('a %s at %d after five in a row is "%s"', (kind, x, outcome, score, streak) => {
    const result = runOrchard({ ...orchard([kind, x, 1]), streak: 5 }, 1, 200);
    expect([kinds(result), result.state.score, result.state.streak])
      .toEqual([[outcome], score, streak]);
  });

  it('a cone roots him to the spot for a moment, and he never leaves the field', () => {
    const at = (time) => runOrchard({ ...orchard(['cone', 200, 1]), time: 1 }, time, 9999).state.x;
    expect([1.7, 1.8, 9].map(at).map(Math.round)).toEqual([200, 252, 360]);
  });

  it.each(SEEDS)('in orchard %d every red apple can be caught, with no cone', (seed) => {
    const seen = kinds(playOut(seed, chasing('apple')));
    expect(seen.filter((kind) => kind === 'missed' || kind === 'cone')).toEqual([]);
    expect(seen.filter((kind) => kind === 'apple').length).toBeGreaterThan(45);
  });

  it('scores the same at any frame rate', () => {
    for (const seed of SEEDS) {
      expect(playOut(seed, () => 90, 2).outcomes).toEqual(playOut(seed, () => 90, 0.02).outcomes);
    }
  });

  it('rewards skill: standing still, then following the red, then daring for the gold', () => {
    const [still, careful, daring] = [() => 200, chasing('apple'), chasing('apple', 'golden')]
      .map((steer) => mean(SEEDS.map((seed) => playOut(seed, steer).state.score)));
    expect(careful).toBeGreaterThan(5 * still);
    expect(daring).toBeGreaterThan(careful);
  });
});

describe('the ball', () => {
  const random = createRandom(1);
  const thrown = swingAt(newRally(), 120, random).state;
  const coming = runRally(thrown, thrown.ends, random).state;
  const swing = (offset, x = coming.to, from = coming) => (
    swingAt(runRally(from, coming.ends + offset, random).state, x, random)
  );

  it('waits in the hand, goes where it is thrown, and comes back to a ring', () => {
    expect(runRally(newRally(), 9, random)).toMatchObject({ state: { phase: 'held' }, outcomes: [] });
    expect([thrown.to, coming.from, coming.phase]).toEqual([120, 120, 'back']);
    expect(RINGS).toContain(coming.to);
  });

  it.each([
    [-0.4, ['whiff'], 0], [-0.3, ['hit'], 1], [-0.07, ['perfect'], 3], [0.07, ['perfect'], 3], [0.15, ['hit'], 1], [0.2, [], 0],
  ])('a swing at %d s from the landing is %j', (offset, outcomes, score) => {
    expect([kinds(swing(offset)), swing(offset).state.score]).toEqual([outcomes, score]);
  });

  it('a swing at another ring misses, and holds up the next one for a moment', () => {
    const missed = swing(-0.3, RINGS.find((ring) => ring !== coming.to));
    expect(kinds(missed)).toEqual(['whiff']);
    expect([-0.1, 0.1].map((offset) => kinds(swing(offset, coming.to, missed.state)))).toEqual([[], ['hit']]);
  });

  it('he fetches a missed ball, and the streak is over', () => {
    const result = runRally({ ...coming, streak: 7 }, 20, random);
    expect([kinds(result), result.state.phase, result.state.streak]).toEqual([['missed', 'picked', 'returned'], 'held', 0]);
  });

  it('rewards timing over drumming on the right ring, and that over drumming anywhere', () => {
    const score = (aim) => mean(SEEDS.map((seed) => {
      const chance = createRandom(seed);
      let state = newRally();
      while (state.time < 30) {
        ({ state } = runRally(state, state.time + 1 / 30, chance));
        const x = state.phase === 'held' ? 200 : aim(state, chance);
        if (x !== undefined) ({ state } = swingAt(state, x, chance));
      }
      return state.score;
    }));
    const timed = score(({ to, ends, time }) => (time > ends - 0.04 ? to : undefined));
    const drummed = score(({ to }) => to);
    expect(timed).toBeGreaterThan(1.4 * drummed);
    expect(drummed).toBeGreaterThan(3 * score((_, chance) => chance.below(400)));
  });
});
