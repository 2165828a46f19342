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

it('answers for the position now on the board, and lets go at the player’s next move', async () => {
  const {
    coach, solver, session, slide,
  } = openCoach();
  coach.ask('hint');
  slide('U');
  expect([coach.state.value.name, session.unranked.value]).toEqual(['searching', undefined]);
  await solver.answer();
  const { left } = coach.state.value;
  expect(isSolved(applyMoves(session.state.value.tiles, left))).toBe(true);
  expect(session.unranked.value).toBe('help');
  slide(left[0]);
  expect(coach.state.value.name).toBe('idle');
  coach.ask('hint');
  expect(coach.state.value.left).toEqual(left.slice(1));
});

it('plays nothing during a pause that began while it searched, and then plays home', async () => {
  const {
    coach, solver, session, slide,
  } = openCoach();
  slide('R');
  coach.ask('solve');
  session.pause(true);
  await solver.answer();
  vi.advanceTimersByTime(5000);
  expect([session.paused.value, session.state.value.moves, session.elapsed()])
    .toEqual([true, 1, 0]);
  session.pause(false);
  vi.advanceTimersByTime(60_000);
  expect([session.result.value.moves, coach.state.value.name]).toEqual([SHORTEST.length, 'idle']);
});

it('steps both ways, but never back past where it began', async () => {
  const {
    coach, solver, session, slide,
  } = openCoach();
  slide('R');
  coach.ask('solve');
  coach.setPlaying(false);
  await solver.answer();
  expect([1, 1, -1, -1, -1].map((by) => {
    coach.step(by);
    return session.state.value.moves;
  })).toEqual([2, 3, 2, 1, 1]);
});
