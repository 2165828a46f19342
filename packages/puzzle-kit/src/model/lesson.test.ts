import { freshBrowser } from '@igroteka/game-core/testing/browser';
import { expect, it } from 'vitest';
import { headlessPuzzle } from '../testing/puzzle.ts';
import { adding, race } from '../testing/race.ts';
import { createLessonRun } from './lesson.ts';

it('runs a lesson on an unsaved session: a wrong move is not made, and nothing is saved or filed', async () => {
  const browser = freshBrowser();
  const { stage, currentGame } = headlessPuzzle({ rules: race, deal: { target: 10 } });
  stage.play('add', 4);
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
  expect([browser.items, await currentGame.archive.results()]).toEqual([stored, []]);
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
