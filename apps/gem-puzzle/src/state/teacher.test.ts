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
import { createTeacher, TEACHER_STEP_MS } from './teacher.ts';

// 1 is home, and 2 is two cells below its own.
const BOARD = [1, 5, 3, 4, 6, 7, 8, 9, 10, 2, 11, 12, 13, 14, 15, 0];

function teaching(start = BOARD, guidance = undefined) {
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
    ...teacher, tiles, paused, slide, now: () => teacher.teaching.value,
  };
}

beforeEach(() => { vi.useFakeTimers(); });
afterEach(() => { vi.useRealTimers(); });

it('gives the goal and no path, until it is asked', () => {
  const { now, helpMore } = teaching();
  expect(now()).toMatchObject({ help: 'aiming', path: [], goal: { tiles: [2], targets: [1], kept: [1] } });
  helpMore();
  expect(now()).toMatchObject({ help: 'pointing', path: [11, 7, 6, 5, 9] });
});

it('accepts any short way, and forgives a slip or two', () => {
  const { now, slide } = teaching();
  [14, 15, 14, 10, 11, 10, 6, 5, 9].forEach(slide);
  expect(now()).toMatchObject({ help: 'aiming', strayed: undefined });
});

it('shows the path once the player has wandered, until the goal is reached', () => {
  const { now, slide } = teaching();
  [14, 15, 14, 15, 14, 15].forEach(slide);
  expect(now()).toMatchObject({ help: 'pointing', strayed: 'wandered' });
  while (now().goal.tiles[0] === 2) slide(now().path[0]);
  expect(now()).toMatchObject({ help: 'aiming', strayed: undefined });
});

it('shows the way back at once when a placed tile is pushed', () => {
  const { now, slide } = teaching();
  [12, 0].forEach(slide);
  expect(now()).toMatchObject({ strayed: 'disturbed', goal: { tiles: [1] }, path: [4] });
});

it('plays one goal and hands the board back, but not while paused or after a move of ours', () => {
  const {
    now, helpMore, tiles, paused, slide,
  } = teaching();
  helpMore();
  helpMore();
  paused.value = true;
  vi.advanceTimersByTime(10 * TEACHER_STEP_MS);
  expect(tiles.value).toBe(BOARD);
  paused.value = false;
  vi.advanceTimersByTime(TEACHER_STEP_MS);
  slide(15);
  expect(now().help).toBe('pointing');
  helpMore();
  vi.advanceTimersByTime(100 * TEACHER_STEP_MS);
  expect([tiles.value.slice(0, 2), now().help, vi.getTimerCount()]).toEqual([[1, 2], 'aiming', 0]);
});

it('leaves a player who works alone in peace, and holds nothing against them when they ask', () => {
  const { now, slide, helpMore } = teaching(BOARD, 'watching');
  [14, 15, 14, 15, 14, 15, 12, 0].forEach(slide);
  expect(now()).toMatchObject({ help: 'watching', strayed: undefined, path: [] });
  helpMore();
  slide(4);
  expect(now()).toMatchObject({ help: 'aiming', strayed: undefined });
});

it('starts afresh when another board takes the place of this one', () => {
  const { now, tiles, helpMore } = teaching();
  helpMore();
  tiles.value = [8, 2, 0, 4, 6, 1, 3, 7, 5];
  expect(now()).toMatchObject({ help: 'aiming', strayed: undefined, goal: { tiles: [1] } });
});

it.each([3, 4, 5, 6])('never calls its own path straying, and leads home on size %i', (size) => {
  const {
    now, helpMore, slide, tiles,
  } = teaching(shuffle(size, createRandom(size)));
  while (now()) {
    if (now().help === 'aiming') helpMore();
    expect(now().strayed).toBeUndefined();
    slide(now().path[0]);
  }
  expect(isSolved(tiles.value)).toBe(true);
});
