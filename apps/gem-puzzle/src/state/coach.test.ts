import {
  afterEach, beforeEach, expect, it, vi,
} from 'vitest';
import { applyMoves, isSolved } from '../rules/board.ts';
import { EXAMPLE } from '../rules/testing/boards.ts';
import { createCoach } from './coach.ts';
import { openPuzzle } from './testing/puzzle.ts';

const SHORTEST = 'RRUULDLDRURDLULDRULURDLU';

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'performance'] });
});
afterEach(() => { vi.useRealTimers(); });

function openCoach() {
  const puzzle = openPuzzle(EXAMPLE);
  return { ...puzzle, coach: createCoach(puzzle) };
}

it('answers for the position now on the board, and stops at the player’s next move', async () => {
  const {
    coach, solver, currentGame, slide,
  } = openCoach();
  coach.ask('hint');
  slide('U');
  expect([coach.state.value.name, currentGame.unranked.value]).toEqual(['searching', undefined]);
  await solver.answer();
  const { left } = coach.state.value;
  expect(isSolved(applyMoves(currentGame.state.value.tiles, left))).toBe(true);
  expect(currentGame.unranked.value).toBe('help');
  slide(left[0]);
  expect(coach.state.value.name).toBe('idle');
  coach.ask('hint');
  expect(coach.state.value.left).toEqual(left.slice(1));
});

it('plays nothing during a pause that began while it searched, and then plays to the goal', async () => {
  const {
    coach, solver, currentGame, slide,
  } = openCoach();
  slide('R');
  coach.ask('solve');
  currentGame.pause(true);
  await solver.answer();
  vi.advanceTimersByTime(5000);
  expect([currentGame.paused.value, currentGame.state.value.moves, currentGame.elapsed()])
    .toEqual([true, 1, 0]);
  currentGame.pause(false);
  vi.advanceTimersByTime(60_000);
  expect([currentGame.result.value.moves, coach.state.value.name]).toEqual([SHORTEST.length, 'idle']);
});

it('steps both ways, but never back past where it began', async () => {
  const {
    coach, solver, currentGame, slide,
  } = openCoach();
  slide('R');
  coach.ask('solve');
  coach.setPlaying(false);
  await solver.answer();
  expect([1, 1, -1, -1, -1].map((by) => {
    coach.step(by);
    return currentGame.state.value.moves;
  })).toEqual([2, 3, 2, 1, 1]);
});

it('keeps a hint behind another mode, but does not go on playing after one', async () => {
  const {
    coach, solver, stage, currentGame,
  } = openCoach();
  const states = [];
  for (const task of ['hint', 'solve']) {
    coach.ask(task);
    await solver.answer();
    stage.enter({ name: 'lesson', session: currentGame });
    states.push(coach.state.value.name);
    stage.back();
    states.push(coach.state.value.name);
  }
  expect(states).toEqual(['idle', 'answered', 'idle', 'idle']);
});
