import { expect, it } from 'vitest';
import { SECOND } from '../rules/pet.ts';
import { GAME, pig, play } from '../rules/testing/story.ts';
import { trackNeeds } from './remarks.ts';

it('speaks of a need that arose in a game, once the result is closed and he is silent', () => {
  const next = trackNeeds();
  const playing = play(pig({ satiety: 32 }), 'wait-start', GAME, 30 * SECOND);
  const result = play(playing, 'game-end');
  const free = play(result, 'wait-end');
  expect([next(playing, true), next(result, true), next(free, false), next(free, true)])
    .toEqual([undefined, undefined, undefined, 'satiety']);
});

it('speaks of each need, lowest first, and again after half a minute', () => {
  const next = trackNeeds();
  const low = pig({ satiety: 25, mood: 20 });
  expect([0, 5, 10, 30].map((seconds) => next(play(low, seconds * SECOND), true)))
    .toEqual(['mood', 'satiety', undefined, 'mood']);
});
