import { createRandom } from '@igroteka/game-core/random';
import { signal } from '@preact/signals-core';
import {
  afterEach, beforeEach, expect, it, vi,
} from 'vitest';
import {
  applyMoves, isSolved, pushFrom, shuffle,
} from '../rules/board.ts';
import { goalOf } from '../solver/method/goal.ts';
import { stagesOf } from '../solver/method/stages.ts';
import { createGameTeacher, createTeacher, TEACHER_STEP_MS } from './teacher.ts';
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

it('keeps each tile’s number along a path, and counts afresh on the next', () => {
  const { now, helpMore, slide } = openTeacher();
  helpMore();
  const firstNumbers = [11, 7, 5, 9].map((cell) => {
    const { tapped } = now();
    slide(cell);
    return tapped + 1;
  });
  expect([...firstNumbers, now().tapped + 1]).toEqual([1, 2, 3, 5, 1]);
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
  ['the player’s word', ({ stop }) => stop()],
])('ends teaching with %s, and does not resume it when the game comes back', (_, end) => {
  const puzzle = openGameTeacher();
  puzzle.slide('D');
  puzzle.start();
  end(puzzle);
  expect(puzzle.teacher.value).toBeUndefined();
  puzzle.currentGame.restore();
  expect(puzzle.teacher.value).toBeUndefined();
});

it('waits behind another mode, and goes on when the game comes back', () => {
  const {
    stage, currentGame, start, teacher, isOn,
  } = openGameTeacher();
  start();
  stage.enter({ name: 'review', session: currentGame });
  expect([teacher.value, isOn.value]).toEqual([undefined, true]);
  stage.back();
  expect(teacher.value.instruction.value.goal.stage.tiles).toEqual([4, 7]);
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
