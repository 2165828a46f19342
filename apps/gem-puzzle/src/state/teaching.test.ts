import { expect, it, vi } from 'vitest';
import { teachGame } from './teaching.ts';
import { openPuzzle } from './testing/puzzle.ts';

const NEARLY = [1, 2, 3, 4, 5, 6, 0, 7, 8];

it('lifts a pause and takes the game out of the records', () => {
  const puzzle = openPuzzle(NEARLY);
  puzzle.slide('D');
  puzzle.session.pause(true);
  const { teaching, close } = teachGame(puzzle, () => undefined);
  expect([puzzle.session.paused.value, puzzle.session.unranked.value]).toEqual([false, 'help']);
  expect(teaching.value.goal.stage.tiles).toEqual([4, 7]);
  close();
});

it.each([
  ['a win', ({ slide }) => slide('LL')],
  ['a new game', ({ session }) => session.start({ tiles: NEARLY, ranked: true })],
  ['another mode', ({ stage, session }) => stage.enter({ name: 'review', session })],
])('ends, once, with %s', (_, act) => {
  const puzzle = openPuzzle(NEARLY);
  const onEnd = vi.fn();
  const { close } = teachGame(puzzle, onEnd);
  act(puzzle);
  expect(onEnd).toHaveBeenCalledOnce();
  close();
  expect(onEnd).toHaveBeenCalledOnce();
});

it('starts a game to teach on when the last one is won', () => {
  const puzzle = openPuzzle(NEARLY);
  puzzle.slide('LL');
  const { teaching, close } = teachGame(puzzle, () => undefined);
  expect([puzzle.session.phase.value, teaching.value.tiles.length]).toEqual(['ready', 9]);
  close();
});
