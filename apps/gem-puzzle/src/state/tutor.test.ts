import { createRandom } from '@igroteka/game-core/random';
import { createLessonRun } from '@igroteka/puzzle-kit/model/lesson';
import { expect, it } from 'vitest';
import { cellToMove } from '../rules/board.ts';
import { rules } from '../rules/game.ts';
import { CURRICULUM } from './curriculum.ts';
import { createTutor, exerciseTask } from './tutor.ts';

function sitting(topic, random) {
  const assignments = CURRICULUM[topic];
  const run = createLessonRun(rules, {
    taskCount: assignments.length,
    task: (index) => exerciseTask(assignments[index][1](random), assignments[index][0], {
      prompt: () => '', verdict: String,
    }),
  }, { tiles: [1, 2, 3, 4, 5, 6, 0, 7, 8], ranked: false });
  const tutor = createTutor(run);
  const teaching = () => tutor.value.teaching.value;
  function followPath() {
    while (teaching()) {
      if (teaching().path.length === 0) tutor.value.helpMore();
      else run.play('slide', teaching().path[0]);
    }
  }
  return {
    run, tutor, teaching, followPath,
  };
}

it.each(Object.keys(CURRICULUM))('%s: the path ends each task in par, and after any fumbling too', (topic) => {
  const random = createRandom(topic);
  const { run, followPath } = sitting(topic, random);
  for (const [guidance] of CURRICULUM[topic]) {
    expect(run.marks.value.guidance).toBe(guidance);
    followPath();
    expect(run.state.value.verdict.says()).toBe(String(run.marks.value.exercise.par));
    for (const fumbles of [3, 10, 30, 60]) {
      run.retry();
      for (let made = 0; made < fumbles; made += 1) {
        run.play('slide', cellToMove(run.session.state.value.tiles, 'UDLR'[random.below(4)]) ?? -1);
      }
      followPath();
      expect(run.state.value.name).toBe('right');
    }
    run.next();
  }
  expect(run.passed.value).toBe(true);
  run.close();
});

it('takes back the help that was asked for when a task is set up again', () => {
  const { run, tutor, teaching } = sitting('whole', createRandom(1));
  tutor.value.helpMore();
  expect(teaching().help).toBe('pointing');
  run.retry();
  expect(teaching().help).toBe('aiming');
  run.close();
});
