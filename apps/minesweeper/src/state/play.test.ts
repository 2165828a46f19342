import { createLessonRun } from '@igroteka/puzzle-kit/model/lesson';
import fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { figuresOf, totalOf } from '../analysis/figures.ts';
import { boardOf, FLAG, rules } from '../rules/game.ts';
import { LEVELS } from '../rules/level.ts';
import { anyDeal, pictureOf, SEEDED } from '../rules/testing/boards.ts';
import { gameOf } from '../solver/testing/boards.ts';
import { knotsOf } from '../solver/testing/knots.ts';
import { dealOnPage } from './deal-on-page.ts';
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
  play.handleIntent('tap', 0);
  play.handleIntent('mark', 99);
  expect([play.dealing.value.name, play.currentGame.phase.value]).toEqual(['searching', 'ready']);
  await play.solver.answer();
  const { cells } = play.currentGame.state.value;
  expect([play.dealing.value.name, cells[0], cells[99]]).toEqual(['idle', 0, FLAG]);
});

it('drops a board that was dealt for an abandoned game', async () => {
  const play = openPlay(DENSE);
  play.handleIntent('tap', 0);
  play.startLevel(LEVELS.hard);
  await play.solver.answer();
  expect(play.currentGame.log.value).toEqual({ deal: { ...LEVELS.hard, mode: 'fair' }, events: [] });
});

it('gives a classic board in place of a fair one only when asked', async () => {
  const play = openPlay({
    width: 50, height: 50, mines: 2000, mode: 'fair',
  });
  // With a lucky seed, even a board this dense is found.
  vi.spyOn(Math, 'random').mockReturnValueOnce(0.5);
  play.handleIntent('tap', 102);
  await play.solver.answer();
  expect([play.dealing.value.name, play.currentGame.phase.value]).toEqual(['failed', 'ready']);
  play.dealing.value.dealAgain('classic');
  expect(play.currentGame.score.value.category).toBe('50x50x2000-classic');
  expect(play.currentGame.state.value.cells[102]).toBe(0);
});

it('begins a board at its marked cell wherever it is pressed, even on a mine', () => {
  const play = openPlay({ ...WALL, start: 24 });
  play.handleIntent('mark', 24);
  play.handleIntent('tap', 1);
  expect(play.currentGame.state.value).toMatchObject({ phase: 'playing', opened: 20 });
});

it('keeps the flag tool through a reload, but not into a new game', () => {
  openPlay(WALL, 24).setFlagging(true);
  const puzzle = reopen();
  const play = createPlay(puzzle, puzzle.store);
  play.handleIntent('tap', 1);
  expect(puzzle.currentGame.state.value.cells[1]).toBe(FLAG);
  play.startLevel(LEVELS.easy);
  expect(play.flagging.value).toBe(false);
});

it.each([[true, false], [true, true], [false, true]])('keeps the flag %s through a lesson that sets it %s', (inGame, inLesson) => {
  const { stage, flagging, setFlagging } = openPlay(WALL, 24);
  setFlagging(inGame);
  const { session } = createLessonRun(rules, { task: () => undefined }, WALL);
  stage.enter({ name: 'lesson', session });
  setFlagging(inLesson);
  expect(flagging.value).toBe(inLesson);
  stage.leave();
  expect(flagging.value).toBe(inGame);
});

it('deals a tricky board into records of its own, with as many knots as the referee finds', async () => {
  const play = openPlay({ ...LEVELS.easy, mode: 'fair' });
  play.setLogic('tricky');
  play.handleIntent('tap', 44);
  await play.solver.answer();
  const { deal, minefield } = reopen().currentGame.state.value;
  const { length } = knotsOf(gameOf(deal, minefield.layout), 44);
  expect(length).toBeGreaterThan(0);
  expect(play.currentGame.score.value).toMatchObject({ category: 'easy-tricky', figures: { knots: length } });
  expect(boardOf(play.currentGame.log.value)).toMatchObject({ mode: 'given', start: 44 });
});

it('gives a board without knots in place of a tricky one only when asked', async () => {
  const play = openPlay({
    width: 5, height: 5, mines: 1, mode: 'tricky',
  });
  play.handleIntent('tap', 12);
  await play.solver.answer();
  expect(play.dealing.value).toMatchObject({ name: 'failed', wanted: 'tricky' });
  expect(play.currentGame.phase.value).toBe('ready');
  play.dealing.value.dealAgain('fair');
  await play.solver.answer();
  expect(play.currentGame.score.value.category).toBe('5x5x1');
  expect(play.currentGame.score.value.figures.knots).toBeUndefined();
});

it.each([[[], 1], [['mark', 'mark'], undefined]])('a win after the presses %j is marked flagless: %s', (presses, flagless) => {
  const play = openPlay(WALL, 24);
  for (const intent of presses) play.handleIntent(intent, 1);
  for (const cell of [0, 2, 4]) play.handleIntent('tap', cell);
  expect(play.currentGame.result.value.figures.flagless).toBe(flagless);
});

it('deals on the page where the worker has failed', async () => {
  const puzzle = openPuzzle({ ...LEVELS.easy, mode: 'fair' });
  const solver = { ...puzzle.solver, run: async () => undefined, hasFailed: () => true };
  const play = createPlay({ ...puzzle, solver }, puzzle.store, async (deal) => dealOnPage(deal));
  play.handleIntent('tap', 44);
  await vi.waitFor(() => expect(puzzle.currentGame.state.value.cells[44]).toBe(0));
});

it.each(['fair', 'given'])('counts a take-back as help on a %s board', (mode) => {
  const { currentGame, takeBack } = openPlay({ ...WALL, mode }, 24, 1);
  takeBack();
  expect([currentGame.phase.value, currentGame.unranked.value]).toEqual(['playing', 'help']);
});

it('flags by a press on a number only with the setting, and only cells that must be mines', () => {
  // Cell 5 is a 1 that touches cells 0 and 1; cell 2 is a 2 between the two mines.
  const play = openPlay(WALL, 24, 2);
  const field = () => pictureOf(play.currentGame.state.value).slice(0, 5);
  play.handleIntent('tap', 2);
  expect(field()).toBe('##2##');
  play.settings.set({ flagAround: true });
  play.handleIntent('tap', 5);
  expect(field()).toBe('##2##');
  play.handleIntent('tap', 2);
  expect(field()).toBe('#F2F#');

  const { currentGame } = reopen();
  [0, 4].forEach((cell) => currentGame.play('open', cell));
  const { figures, moves } = currentGame.score.value;
  expect([currentGame.phase.value, figures.flagAround, figures.flagless]).toEqual(['won', 1, undefined]);
  const reviewed = figuresOf(currentGame.log.value, currentGame.state.value);
  expect([moves, totalOf(reviewed.clicks), reviewed.flags]).toEqual([7, 7, true]);
});

it('a press on a number never flags a safe cell, whatever is flagged already', () => {
  let flagged = 0;
  const anyPicks = fc.array(fc.nat(), { minLength: 40, maxLength: 80 });
  fc.assert(fc.property(anyDeal, anyPicks, (deal, picks) => {
    let game = rules.begin(deal);
    const { layout } = game.minefield;
    picks.map((pick) => pick % layout.length).forEach((value, index) => {
      game = rules.apply(game, { kind: layout[value] || index % 9 === 0 ? 'question' : 'open', value }) ?? game;
    });
    game.cells.forEach((_, value) => { game = rules.apply(game, { kind: 'flagAround', value }) ?? game; });
    const flags = [...layout.keys()].filter((cell) => game.cells[cell] === FLAG);
    flagged += flags.length;
    return game.flags === flags.length && flags.every((cell) => layout[cell]);
  }), SEEDED);
  expect(flagged).toBeGreaterThan(100);
});
