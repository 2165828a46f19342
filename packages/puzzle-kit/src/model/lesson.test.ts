import { freshBrowser } from '@igroteka/game-core/testing/browser';
import { expect, it } from 'vitest';
import { headlessPuzzle } from '../testing/puzzle.ts';
import { adding, race } from '../testing/race.ts';
import { createLessonRun } from './lesson.ts';
import { praiseFor } from './lesson-praise.ts';

it('runs a lesson on an unsaved session: a wrong move is not made, and nothing is saved or filed', async () => {
  const browser = freshBrowser();
  const { stage, currentGame } = headlessPuzzle({ rules: race, deal: { target: 10 } });
  stage.play('add', 4);
  const judge = ({ after: { sum } }) => (sum < 5 ? undefined : { right: sum === 5, marks: sum });
  const run = createLessonRun(race, {
    taskCount: 2, task: () => ({ start: adding(5), judge }),
  }, { target: 1 });
  stage.enter({ name: 'lesson', session: run.session, play: run.play });
  const stored = new Map(browser.items);
  const after = (act) => {
    act();
    return [run.state.value.name, stage.state.value.sum, run.marks.value, run.passed.value];
  };
  expect(after(() => stage.play('add', 5))).toEqual(['right', 5, 5, false]);
  expect(after(run.next)).toEqual(['solving', 0, undefined, false]);
  expect(after(() => stage.play('add', 2))).toEqual(['solving', 2, undefined, false]);
  expect(after(() => stage.play('add', 9))).toEqual(['wrong', 2, 11, false]);
  expect(after(() => stage.play('add', 3))).toEqual(['right', 5, 5, true]);
  expect([browser.items, await currentGame.archive.results()]).toEqual([stored, []]);
});

/** Three tasks: reach five. The first is guided and explained, and adding one is a slip. */
function reachFive(place?) {
  const tries = [];
  const lesson = {
    taskCount: 3,
    task: (index, seed) => ({
      start: adding(5),
      isGuided: index === 0,
      marks: () => undefined,
      explanation: () => (index === 0 ? [{ marks: 'why' }, { marks: 'rule' }] : []),
      answer: ({ sum }) => [{ marks: `add ${5 - sum}`, seed }],
      judge: ({ event, after }) => (after.sum === 2
        ? undefined : { right: after.sum === 5, isSlip: event.value === 1 }),
      onTried: (isClean) => tries.push(isClean),
    }),
  };
  const run = createLessonRun(race, lesson, { target: 1 }, place);
  const shown = () => run.marks.value ?? run.state.value.name;
  const shownAfter = (...acts) => acts.map((act) => {
    if (typeof act === 'number') run.play('add', act);
    else run[act]();
    return shown();
  });
  return {
    run, tries, shown, shownAfter,
  };
}

it('explains after the move, answers for the position now, and hears once how a task went', () => {
  const { run, tries, shownAfter } = reachFive();
  expect(shownAfter('next', 1, 'next', 5, 'next', 2, 'next', 'previousPage', 'next'))
    .toEqual(['solving', 'wrong', 'solving', 'right', 'why', 'why', 'rule', 'why', 'rule']);
  expect(shownAfter('next', 'showAnswer', 2, 'showAnswer', 3))
    .toEqual(['solving', 'add 5', 'solving', 'add 3', 'right']);
  expect(shownAfter('next', 4, 'retry', 5, 'next', 'next'))
    .toEqual(['solving', 'wrong', 'solving', 'right', 'finished', 'finished']);
  expect([tries, run.earlier.value]).toEqual([[true, false, false], ['helped', 'retried']]);
});

it('comes back to any card from its place, and reports no try twice', () => {
  const acts = [5, 'next', 'next', 'next', 2, 'showAnswer', 3, 'next', 5, 'next'];
  acts.forEach((_, count) => {
    const first = reachFive();
    first.shownAfter(...acts.slice(0, count + 1));
    const again = reachFive(JSON.parse(JSON.stringify(first.run.place())));
    expect([again.shown(), again.run.session.state.value.sum, again.run.place(), again.tries])
      .toEqual([first.shown(), first.run.session.state.value.sum, first.run.place(), []]);
  });
});

it('praises by what was earned, and never with the same word twice running', () => {
  const words = {
    clean: ['a', 'b', 'c'], helped: ['done'], retried: ['at last'], inARow: (count) => `${count} in a row`,
  };
  expect(praiseFor(words, 'clean', ['helped', 'clean', 'clean'], 's', 3)).toBe('3 in a row');
  expect(praiseFor(words, 'helped', ['clean', 'clean'], 's', 2)).toBe('done');
  expect([0, 1, 2].map((index) => praiseFor(words, 'clean', ['retried'], 's', index)).sort())
    .toEqual(['a', 'b', 'c']);
});
