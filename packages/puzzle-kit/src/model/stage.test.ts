import { freshBrowser } from '@igroteka/game-core/testing/browser';
import {
  beforeEach, expect, it, vi,
} from 'vitest';
import { headlessPuzzle } from '../testing/puzzle.ts';
import { race } from '../testing/race.ts';
import { createLessonRun } from './lesson.ts';
import { createAnalysis, createReview } from './review.ts';

let browser;
beforeEach(() => { browser = freshBrowser(); });

const adding = (target, ...values) => ({
  deal: { target }, events: values.map((value, at) => ({ at, kind: 'add', value })),
});

function underWay() {
  const puzzle = headlessPuzzle({ rules: race, deal: { target: 10 } });
  puzzle.stage.play('add', 4);
  return puzzle;
}

function enterReview({ stage }, log) {
  const review = createReview(race, log);
  stage.enter({
    name: 'review', session: review.session, replay: review.shown, onLeave: review.close,
  });
  return review;
}

it('shows a review in place of the game in hand, which waits and takes no move', () => {
  const puzzle = underWay();
  const { stage, session } = puzzle;
  const review = enterReview(puzzle, adding(6, 1, 2, 3));
  review.replay.seek(2);
  expect([stage.state.value.sum, stage.play('add', 1), session.paused.value])
    .toEqual([3, false, true]);
  expect([stage.covered.value, stage.session.value.score.value.category]).toEqual([false, '6']);
  stage.leave();
  expect([stage.state.value.sum, session.paused.value, review.closed.aborted])
    .toEqual([4, false, true]);
});

it('leaves the player’s own pause in place after a review, and leaves a review for a new game', () => {
  const puzzle = underWay();
  puzzle.session.pause(true);
  enterReview(puzzle, adding(6, 6));
  puzzle.stage.leave();
  expect(puzzle.stage.covered.value).toBe(true);
  enterReview(puzzle, adding(6, 6));
  puzzle.session.start({ target: 3 });
  expect(puzzle.stage.mode.value.name).toBe('play');
});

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

it('runs a lesson on a throwaway: a wrong move is not made, and nothing is saved or filed', async () => {
  const { stage, session } = underWay();
  const judge = ({ after: { sum } }) => (sum < 5 ? undefined : { right: sum === 5, marks: sum });
  const run = createLessonRun(race, {
    taskCount: 2, task: (index) => ({ start: adding(5), judge: index > 0 ? judge : undefined }),
  }, { target: 1 });
  stage.enter({ name: 'lesson', session: run.session, play: run.play });
  const stored = new Map(browser.items);
  const after = (act) => {
    act();
    return [run.state.value.name, stage.state.value.sum, run.marks.value, run.passed.value];
  };
  expect(after(() => stage.play('add', 5))).toEqual(['reading', 0, undefined, false]);
  expect(after(run.next)).toEqual(['solving', 0, undefined, false]);
  expect(after(() => stage.play('add', 2))).toEqual(['solving', 2, undefined, false]);
  expect(after(() => stage.play('add', 9))).toEqual(['wrong', 2, 11, false]);
  expect(after(() => stage.play('add', 3))).toEqual(['right', 5, 5, true]);
  expect([browser.items, await session.archive.results()]).toEqual([stored, []]);
});

it('turns a task’s pages, and hears once whether it was solved unaided', () => {
  const tries = [];
  const pages = (...marks) => () => marks.map((each) => ({ marks: each }));
  const run = createLessonRun(race, {
    taskCount: 3,
    task: (index) => ({
      start: adding(5),
      introduction: index === 0 ? pages('idea', 'case') : undefined,
      answer: pages('answer'),
      judge: ({ after }) => ({ right: after.sum === 5, isSlip: after.sum === 1 }),
      onTried: (isClean) => tries.push(isClean),
    }),
  }, { target: 1 });
  const shownAfter = (...acts) => acts.map((act) => {
    act();
    return run.marks.value ?? run.state.value.name;
  });
  const add = (value) => () => run.play('add', value);
  expect(shownAfter(run.previousPage, run.next, run.previousPage, add(1), run.next, add(5)))
    .toEqual(['idea', 'case', 'idea', 'wrong', 'solving', 'right']);
  expect(shownAfter(run.next, run.showAnswer, run.next, add(5))).toEqual(['solving', 'answer', 'solving', 'right']);
  expect(shownAfter(run.next, add(2), run.retry, add(5))).toEqual(['solving', 'wrong', 'solving', 'right']);
  expect(tries).toEqual([true, false, false]);
});
