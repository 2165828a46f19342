import { expect, it, vi } from 'vitest';
import { adding, race } from '../testing/race.ts';
import { createAnalysis, createReview } from './review.ts';

it('plays on from the position on show, or from just before the end', () => {
  const { replay, playedSoFar } = createReview(race, adding(6, 1, 2, 3));
  expect([1, 3].map((position) => {
    replay.seek(position);
    return playedSoFar();
  })).toEqual([adding(6, 1), adding(6, 1, 2)]);
});

it('takes an analysis through its states, and drops the answer of one that was cancelled', async () => {
  const searches = [];
  const { state, start, cancel } = createAnalysis(
    ({ onProgress }) => new Promise((resolve) => { searches.push({ onProgress, resolve }); }),
    new AbortController().signal,
  );
  start();
  searches[0].onProgress(0.5);
  expect(state.value).toEqual({ name: 'running', progress: 0.5 });
  cancel();
  expect(state.value).toEqual({ name: 'idle' });
  start();
  searches[0].resolve('stale');
  searches[1].resolve('fresh');
  await vi.waitFor(() => expect(state.value).toEqual({ name: 'done', findings: 'fresh' }));
});
