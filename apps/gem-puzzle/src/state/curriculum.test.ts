import { createRandom } from '@igroteka/game-core/random';
import { createLessonRun } from '@igroteka/puzzle-kit/model/lesson';
import { expect, it } from 'vitest';
import {
  cellToMove, isPermutation, isSolvable, isSolved,
} from '../rules/board.ts';
import { rules } from '../rules/game.ts';
import en from '../text/en/school.ts';
import ru from '../text/ru/school.ts';
import { CURRICULUM } from './curriculum.ts';
import { createLessonTeacher, exerciseTask, tapTask } from './tasks.ts';

const TOPICS = Object.keys(CURRICULUM);

function openLesson(assignments, random = createRandom(1)) {
  const words = {
    prompt: (step) => step,
    other: (tile) => `tap ${tile}`,
    done: (moves, wasHelped) => ({ moves, wasHelped }),
  };
  const run = createLessonRun(rules, {
    taskCount: assignments.length,
    task(index) {
      const { taps, generate, guidance } = assignments[index];
      if (taps) return tapTask(assignments[index], words);
      return exerciseTask(generate(random), guidance, words);
    },
  }, { tiles: [1, 2, 3, 4, 5, 6, 0, 7, 8], ranked: false });
  const teacher = createLessonTeacher(run);
  const tiles = () => run.session.state.value.tiles;
  const tap = (tile) => run.play('slide', tiles().indexOf(tile));
  const instruction = () => teacher.value.instruction.value;
  function followMarks() {
    while (run.state.value.name !== 'right') {
      if (run.marks.value.tap) expect(tap(run.marks.value.tap)).toBe(true);
      else if (instruction().path.length === 0) teacher.value.helpMore();
      else run.play('slide', instruction().path[0]);
    }
  }
  const verdict = () => run.state.value.verdict.says(run.effort.value);
  return {
    run, teacher, tiles, tap, instruction, followMarks, verdict,
  };
}

it('keeps the names under which passed lessons are stored', () => {
  expect(TOPICS).toEqual(['round', 'carry', 'row', 'trap', 'column', 'two-rows', 'whole']);
});

it('opens with one tap, and then never asks for much more than it has asked before', () => {
  const random = createRandom(2);
  const lessons = Object.values(CURRICULUM).map((assignments) => assignments
    .map(({ taps, generate }) => taps?.length ?? generate(random).par));
  expect(lessons.map(([first]) => first)).toEqual(TOPICS.map(() => 1));
  const pars = lessons.flat();
  const isJump = (par, place) => par > 1.6 * Math.max(1, ...pars.slice(0, place)) + 2;
  expect(pars.filter(isJump)).toEqual([]);
});

it.each(TOPICS)('%s: the marks end each task in par, and after any fumbling too', (topic) => {
  const random = createRandom(topic);
  const {
    run, tiles, followMarks, verdict,
  } = openLesson(CURRICULUM[topic], random);
  for (const { taps } of CURRICULUM[topic]) {
    expect(isPermutation(tiles()) && isSolvable(tiles()), String(tiles())).toBe(true);
    followMarks();
    if (!taps) expect(verdict().moves).toBe(run.marks.value.exercise.par);
    for (const fumbles of [3, 30]) {
      run.retry();
      for (let made = 0; made < fumbles; made += 1) {
        run.play('slide', cellToMove(tiles(), 'UDLR'[random.below(4)]) ?? -1);
      }
      followMarks();
    }
    run.next();
  }
  expect(run.state.value.name).toBe('finished');
  run.close();
});

it('shows the solved board after the first tap, and holds no other tap against the player', () => {
  const {
    run, tiles, tap, verdict,
  } = openLesson(CURRICULUM.round);
  expect([tap(11), verdict(), run.effort.value]).toEqual([false, 'tap 15', 'clean']);
  tap(15);
  expect(isSolved(tiles())).toBe(true);
  run.next();
  tap(14);
  expect([run.state.value.name, run.marks.value.tap]).toEqual(['solving', 15]);
});

it('counts a task as helped once help is shown, and not the task after it', () => {
  const [, taught, alone] = CURRICULUM.whole;
  const {
    run, teacher, instruction, followMarks, verdict,
  } = openLesson([alone, CURRICULUM.whole.at(-2), taught]);
  followMarks();
  expect(verdict().wasHelped).toBe(true);
  run.next();
  expect([run.effort.value, instruction().help]).toEqual(['clean', 'goal']);
  teacher.value.helpMore();
  expect([run.effort.value, instruction().help]).toEqual(['helped', 'path']);
  run.retry();
  expect([run.effort.value, instruction().help]).toEqual(['retried', 'goal']);
  run.close();
});

it.each([['ru', ru], ['en', en]])('%s: each tap has one short sentence, which names no other device', (_, words) => {
  for (const hasMouse of [false, true]) {
    for (const [topic, { tasks, summary }] of Object.entries(words.lessons.method(hasMouse))) {
      expect(tasks.map(({ asks, learnt }) => [asks.length, learnt === undefined]))
        .toEqual(CURRICULUM[topic].map(({ taps, guidance }) => [taps?.length ?? 1, guidance === 'none']));
      const sentences = tasks.flatMap(({ asks, learnt = [] }) => asks.concat(learnt));
      for (const sentence of [summary, ...sentences]) {
        expect(sentence).toMatch(/^[^.]{9,72}\.$/);
        expect(sentence).not.toMatch(hasMouse ? /\btap\b/i : /click|key|клави/i);
      }
    }
  }
});
