import { createRandom } from '@igroteka/game-core/random';
import { createLessonRun } from '@igroteka/puzzle-kit/model/lesson';
import { signal } from '@preact/signals-core';
import {
  afterEach, beforeEach, expect, it, vi,
} from 'vitest';
import {
  applyMoves, cellToMove, isSolved, pushFrom, shuffle,
} from '../rules/board.ts';
import { rules } from '../rules/game.ts';
import { goalOf } from '../solver/method/goal.ts';
import { stagesOf } from '../solver/method/stages.ts';
import { CURRICULUM } from './curriculum.ts';
import {
  createGameTeacher, createLessonTeacher, createTeacher, exerciseTask, TEACHER_STEP_MS,
} from './teacher.ts';
import { openPuzzle } from './testing/puzzle.ts';

// 1 is home, and 2 is two cells below its own.
const BOARD = [1, 5, 3, 4, 6, 7, 8, 9, 10, 2, 11, 12, 13, 14, 15, 0];

function openTeacher(start = BOARD, guidance = undefined) {
  const tiles = signal(start);
  const paused = signal(false);
  const slide = (cell) => { tiles.value = applyMoves(tiles.value, pushFrom(tiles.value, cell)); };
  const teacher = createTeacher({
    tiles,
    slide,
    goalAt: (now) => goalOf(now, stagesOf(Math.sqrt(now.length))),
    isPaused: () => paused.value,
  }, guidance);
  return {
    ...teacher, tiles, paused, slide, now: () => teacher.instruction.value,
  };
}

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
});
afterEach(() => { vi.useRealTimers(); });

it('gives the goal and no path, until it is asked', () => {
  const { now, helpMore } = openTeacher();
  expect(now()).toMatchObject({ help: 'goal', path: [], goal: { tiles: [2], targets: [1], kept: [1] } });
  helpMore();
  expect(now()).toMatchObject({ help: 'path', path: [11, 7, 6, 5, 9] });
});

it('accepts any short way, and forgives a slip or two', () => {
  const { now, slide } = openTeacher();
  [14, 15, 14, 10, 11, 10, 6, 5, 9].forEach(slide);
  expect(now()).toMatchObject({ help: 'goal', strayed: undefined });
});

it('shows the path once the player has wandered, until the goal is reached', () => {
  const { now, slide } = openTeacher();
  [14, 15, 14, 15, 14, 15].forEach(slide);
  expect(now()).toMatchObject({ help: 'path', strayed: 'wandered' });
  while (now().goal.tiles[0] === 2) slide(now().path[0]);
  expect(now()).toMatchObject({ help: 'goal', strayed: undefined });
});

it('shows the way back at once when a placed tile is pushed', () => {
  const { now, slide } = openTeacher();
  [12, 0].forEach(slide);
  expect(now()).toMatchObject({ strayed: 'disturbed', goal: { tiles: [1] }, path: [4] });
});

it('plays one goal and stops, but not while paused or after the player’s move', () => {
  const {
    now, helpMore, tiles, paused, slide,
  } = openTeacher();
  helpMore();
  helpMore();
  paused.value = true;
  vi.advanceTimersByTime(10 * TEACHER_STEP_MS);
  expect(tiles.value).toBe(BOARD);
  paused.value = false;
  vi.advanceTimersByTime(TEACHER_STEP_MS);
  slide(15);
  expect(now().help).toBe('path');
  helpMore();
  vi.advanceTimersByTime(100 * TEACHER_STEP_MS);
  expect([tiles.value.slice(0, 2), now().help, vi.getTimerCount()]).toEqual([[1, 2], 'goal', 0]);
});

it('counts no straying while the player works alone, even once they ask for help', () => {
  const { now, slide, helpMore } = openTeacher(BOARD, 'none');
  [14, 15, 14, 15, 14, 15, 12, 0].forEach(slide);
  expect(now()).toMatchObject({ help: 'none', strayed: undefined, path: [] });
  helpMore();
  slide(4);
  expect(now()).toMatchObject({ help: 'goal', strayed: undefined });
});

it('starts afresh when another board takes the place of this one', () => {
  const { now, tiles, helpMore } = openTeacher();
  helpMore();
  tiles.value = [8, 2, 0, 4, 6, 1, 3, 7, 5];
  expect(now()).toMatchObject({ help: 'goal', strayed: undefined, goal: { tiles: [1] } });
});

it.each([3, 4, 5, 6])('never calls its own path straying, and leads to the goal on size %i', (size) => {
  const {
    now, helpMore, slide, tiles,
  } = openTeacher(shuffle(size, createRandom(size)));
  while (now()) {
    if (now().help === 'goal') helpMore();
    expect(now().strayed).toBeUndefined();
    slide(now().path[0]);
  }
  expect(isSolved(tiles.value)).toBe(true);
});

const NEARLY = [1, 2, 3, 4, 5, 6, 0, 7, 8];

function openGameTeacher() {
  const puzzle = openPuzzle(NEARLY);
  return { ...puzzle, ...createGameTeacher(puzzle) };
}

it('takes the game out of the records once teaching starts, and the request lifts a pause', () => {
  const {
    currentGame, slide, start, teacher,
  } = openGameTeacher();
  slide('D');
  currentGame.pause(true);
  expect([teacher.value, currentGame.unranked.value]).toEqual([undefined, undefined]);
  currentGame.requestHelp();
  start();
  expect([currentGame.paused.value, currentGame.unranked.value]).toEqual([false, 'help']);
  expect(teacher.value.instruction.value.goal.stage.tiles).toEqual([4, 7]);
});

it('keeps a pause that began between the request and the start of teaching', () => {
  const {
    currentGame, slide, start, teacher,
  } = openGameTeacher();
  slide('D');
  currentGame.requestHelp();
  currentGame.pause(true);
  start();
  teacher.value.helpMore();
  teacher.value.helpMore();
  vi.advanceTimersByTime(10 * TEACHER_STEP_MS);
  expect([currentGame.paused.value, currentGame.state.value.moves]).toEqual([true, 1]);
  currentGame.pause(false);
  vi.advanceTimersByTime(TEACHER_STEP_MS);
  expect(currentGame.state.value.moves).toBe(2);
});

it.each([
  ['a win', ({ slide }) => slide('ULL')],
  ['a new game', ({ currentGame }) => currentGame.start({ tiles: NEARLY, ranked: true })],
  ['another mode', ({ stage, currentGame }) => stage.enter({ name: 'review', session: currentGame })],
  ['the player’s word', ({ stop }) => stop()],
])('ends teaching with %s, and does not resume it when the game comes back', (_, end) => {
  const puzzle = openGameTeacher();
  puzzle.slide('D');
  puzzle.start();
  end(puzzle);
  expect(puzzle.teacher.value).toBeUndefined();
  puzzle.stage.leave();
  puzzle.currentGame.restore();
  expect(puzzle.teacher.value).toBeUndefined();
});

it('starts a game to teach on when the last one is won', () => {
  const {
    currentGame, slide, start, teacher,
  } = openGameTeacher();
  slide('LL');
  start();
  expect([currentGame.phase.value, currentGame.unranked.value]).toEqual(['ready', 'help']);
  expect(teacher.value.instruction.value.tiles).toHaveLength(9);
});

function openLesson(topic, random) {
  const assignments = CURRICULUM[topic];
  const run = createLessonRun(rules, {
    taskCount: assignments.length,
    task: (index) => exerciseTask(assignments[index][1](random), assignments[index][0], {
      prompt: () => '', verdict: String,
    }),
  }, { tiles: [1, 2, 3, 4, 5, 6, 0, 7, 8], ranked: false });
  const teacher = createLessonTeacher(run);
  const instruction = () => teacher.value.instruction.value;
  function followPath() {
    while (instruction()) {
      if (instruction().path.length === 0) teacher.value.helpMore();
      else run.play('slide', instruction().path[0]);
    }
  }
  return {
    run, teacher, instruction, followPath,
  };
}

it.each(Object.keys(CURRICULUM))('%s: the path ends each task in par, and after any fumbling too', (topic) => {
  const random = createRandom(topic);
  const { run, followPath } = openLesson(topic, random);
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
  const { run, teacher, instruction } = openLesson('whole', createRandom(1));
  teacher.value.helpMore();
  expect(instruction().help).toBe('path');
  run.retry();
  expect(instruction().help).toBe('goal');
  run.close();
});
