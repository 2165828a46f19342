import { expect, it } from 'vitest';
import { COVERED } from '../rules/game.ts';
import { drawn } from '../rules/testing/boards.ts';
import { createCoach } from './coach.ts';
import { createOdds } from './odds.ts';
import { openPuzzle, WALL } from './testing/puzzle.ts';

const RANKED = { ...WALL, mode: 'fair' };

function openCoach(...digs) {
  const puzzle = openPuzzle(RANKED, ...digs);
  return { ...puzzle, coach: createCoach(puzzle), odds: createOdds(puzzle) };
}

it('unranks a game when its hint arrives, leaves a pause alone, and opens the proved cell', async () => {
  const { coach, currentGame, solver } = openCoach(24);
  coach.askHint();
  currentGame.pause(true);
  expect([coach.topic.value.name, currentGame.unranked.value]).toEqual(['thinking', undefined]);
  await solver.answer();
  expect([coach.topic.value.name, currentGame.unranked.value, currentGame.paused.value]).toEqual(['hint', 'help', true]);
  currentGame.pause(false);
  coach.finish();
  expect([coach.topic.value.name, currentGame.phase.value]).toEqual(['none', 'playing']);
  expect(currentGame.state.value.opened).toBeGreaterThan(20);
});

it('opens every cell that the hint proves, also one that was flagged meanwhile', async () => {
  const puzzle = openPuzzle(drawn('...*. *.... ..... ..... ....*'), 0, 1);
  const coach = createCoach(puzzle);
  coach.askHint();
  await puzzle.solver.answer();
  puzzle.currentGame.play('flag', 7);
  coach.finish();
  const { opened, cells } = puzzle.currentGame.state.value;
  expect([opened, cells[2], cells[7]]).toEqual([4, 1, 1]);
});

it('drops a hint that a move has overtaken, at no cost in ranking', async () => {
  const { coach, currentGame, solver } = openCoach(24);
  coach.askHint();
  currentGame.play('open', 4);
  await solver.answer();
  expect([coach.topic.value.name, currentGame.unranked.value]).toEqual(['none', undefined]);
});

it('keeps a hint at its page while a lesson covers the game', async () => {
  const {
    coach, currentGame, solver, stage,
  } = openCoach(24);
  coach.askHint();
  await solver.answer();
  coach.turnTo(2);
  stage.enter({ name: 'lesson', session: currentGame });
  expect([coach.topic.value.name, coach.hintPage()]).toEqual(['none', 2]);
  stage.back();
  expect([coach.topic.value.name, coach.page.value]).toEqual(['hint', 2]);
  stage.enter({ name: 'lesson', session: currentGame });
  currentGame.start(RANKED);
  expect([coach.topic.value.name, coach.hintPage()]).toEqual(['none', undefined]);
});

it('points at a wrong flag first, and only takes it away', async () => {
  const { coach, currentGame, solver } = openCoach(24);
  currentGame.play('flag', 2);
  coach.askHint();
  await solver.answer();
  expect(coach.topic.value.hint.cell).toBe(2);
  coach.finish();
  expect(currentGame.state.value.cells[2]).toBe(COVERED);
});

it('blames a loss by chording on its wrong flag, and does not mark that cell as safe', async () => {
  const { coach, currentGame, solver } = openCoach(24);
  currentGame.play('flag', 0);
  currentGame.play('chord', 5);
  await solver.answer();
  expect(coach.loss.value).toMatchObject({ culprits: [0], safe: [2, 4], fatal: { kind: 'mine' } });
  currentGame.play('takeBack');
  expect(coach.loss.value).toBeUndefined();
});

it('shows the odds from the first move until the game ends', async () => {
  const { odds, currentGame, solver } = openCoach();
  odds.toggle();
  expect([odds.state.value.name, currentGame.unranked.value]).toEqual(['early', undefined]);
  currentGame.play('open', 24);
  await solver.answer();
  expect([...odds.state.value.odds.chance.slice(0, 5)]).toEqual([0, 1, 0, 1, 0]);
  expect(currentGame.unranked.value).toBe('help');
  currentGame.play('open', 1);
  expect(odds.state.value.name).toBe('off');
});
