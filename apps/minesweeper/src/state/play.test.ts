import { createLessonRun } from '@igroteka/puzzle-kit/model/lesson';
import { expect, it } from 'vitest';
import { FLAG, rules } from '../rules/game.ts';
import { LEVELS } from '../rules/level.ts';
import { boardOf } from '../rules/sharing.ts';
import { gameOf } from '../solver/testing/boards.ts';
import { knotsOf } from '../solver/testing/knots.ts';
import { createPlay } from './play.ts';
import { openPuzzle, reopen, WALL } from './testing/puzzle.ts';

const DENSE = {
  width: 10, height: 10, mines: 40, mode: 'fair',
};

function openPlay(...setUp) {
  const puzzle = openPuzzle(...setUp);
  return { ...puzzle, ...createPlay(puzzle, puzzle.store) };
}

it('deals at the first dig, and then makes the presses that waited', async () => {
  const play = openPlay(DENSE);
  play.act('tap', 0);
  play.act('mark', 99);
  expect([play.dealing.value.name, play.session.phase.value]).toEqual(['searching', 'ready']);
  await play.solver.answer();
  const { cells } = play.session.state.value;
  expect([play.dealing.value.name, cells[0], cells[99]]).toEqual(['idle', 0, FLAG]);
});

it('drops a board that was dealt for an abandoned game', async () => {
  const play = openPlay(DENSE);
  play.act('tap', 0);
  play.startLevel(LEVELS.hard);
  await play.solver.answer();
  expect(play.session.log.value).toEqual({ deal: { ...LEVELS.hard, mode: 'fair' }, events: [] });
});

it('gives a classic board in place of a fair one only when asked', async () => {
  const play = openPlay({
    width: 50, height: 50, mines: 2000, mode: 'fair',
  });
  play.act('tap', 102);
  await play.solver.answer();
  expect([play.dealing.value.name, play.session.phase.value]).toEqual(['failed', 'ready']);
  play.dealing.value.settle();
  expect(play.session.score.value.category).toBe('50x50x2000-classic');
  expect(play.session.state.value.cells[102]).toBe(0);
});

it('begins a board at its marked cell wherever it is pressed, even on a mine', () => {
  const play = openPlay({ ...WALL, start: 24 });
  play.act('mark', 24);
  play.act('tap', 1);
  expect(play.session.state.value).toMatchObject({ phase: 'playing', opened: 20 });
});

it('keeps the flag in hand through a reload, but not into a new game', () => {
  openPlay(WALL, 24).setFlagging(true);
  const puzzle = reopen();
  const play = createPlay(puzzle, puzzle.store);
  play.act('tap', 1);
  expect(puzzle.session.state.value.cells[1]).toBe(FLAG);
  play.startLevel(LEVELS.easy);
  expect(play.flagging.value).toBe(false);
});

it.each([[true, false], [true, true], [false, true]])('keeps the flag %s through a lesson that sets it %s', (inHand, inLesson) => {
  const { stage, flagging, setFlagging } = openPlay(WALL, 24);
  setFlagging(inHand);
  const { session } = createLessonRun(rules, { task: () => undefined }, WALL);
  stage.enter({ name: 'lesson', session });
  setFlagging(inLesson);
  expect(flagging.value).toBe(inLesson);
  stage.leave();
  expect(flagging.value).toBe(inHand);
});

it('deals a tricky board into records of its own, with as many knots as the referee finds', async () => {
  const play = openPlay({ ...LEVELS.easy, mode: 'fair' });
  play.setLogic('tricky');
  play.act('tap', 44);
  await play.solver.answer();
  const { deal, ground } = reopen().session.state.value;
  const { length } = knotsOf(gameOf(deal, ground.layout), 44);
  expect(length).toBeGreaterThan(0);
  expect(play.session.score.value).toMatchObject({ category: 'easy-tricky', figures: { knots: length } });
  expect(boardOf(play.session.log.value)).toMatchObject({ mode: 'given', start: 44 });
});

it('gives a board without knots in place of a tricky one only when asked', async () => {
  const play = openPlay({
    width: 5, height: 5, mines: 1, mode: 'tricky',
  });
  play.act('tap', 12);
  await play.solver.answer();
  expect(play.dealing.value).toMatchObject({ name: 'failed', wanted: 'tricky' });
  expect(play.session.phase.value).toBe('ready');
  play.dealing.value.settle();
  await play.solver.answer();
  expect(play.session.score.value.category).toBe('5x5x1');
  expect(play.session.score.value.figures.knots).toBeUndefined();
});

it.each([[[], 1], [['mark', 'mark'], undefined]])('a win after the presses %j is marked flagless: %s', (presses, flagless) => {
  const play = openPlay(WALL, 24);
  for (const intent of presses) play.act(intent, 1);
  for (const cell of [0, 2, 4]) play.act('tap', cell);
  expect(play.session.result.value.figures.flagless).toBe(flagless);
});
