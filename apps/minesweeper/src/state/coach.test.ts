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
  const { coach, session, solver } = openCoach(24);
  coach.askHint();
  session.pause(true);
  expect([coach.topic.value.name, session.unranked.value]).toEqual(['thinking', undefined]);
  await solver.answer();
  expect([coach.topic.value.name, session.unranked.value, session.paused.value]).toEqual(['hint', 'help', true]);
  session.pause(false);
  coach.finish();
  expect([coach.topic.value.name, session.phase.value]).toEqual(['none', 'playing']);
  expect(session.state.value.opened).toBeGreaterThan(20);
});

it('opens every cell that the hint proves, also one that was flagged meanwhile', async () => {
  const puzzle = openPuzzle(drawn('...*. *.... ..... ..... ....*'), 0, 1);
  const coach = createCoach(puzzle);
  coach.askHint();
  await puzzle.solver.answer();
  puzzle.session.play('flag', 7);
  coach.finish();
  const { opened, cells } = puzzle.session.state.value;
  expect([opened, cells[2], cells[7]]).toEqual([4, 1, 1]);
});

it('drops a hint that a move has overtaken, at no cost in ranking', async () => {
  const { coach, session, solver } = openCoach(24);
  coach.askHint();
  session.play('open', 4);
  await solver.answer();
  expect([coach.topic.value.name, session.unranked.value]).toEqual(['none', undefined]);
});

it('points at a wrong flag first, and only takes it away', async () => {
  const { coach, session, solver } = openCoach(24);
  session.play('flag', 2);
  coach.askHint();
  await solver.answer();
  expect(coach.topic.value.hint.cell).toBe(2);
  coach.finish();
  expect(session.state.value.cells[2]).toBe(COVERED);
});

it('blames a loss by chording on its wrong flag, and does not mark that cell as safe', async () => {
  const { coach, session, solver } = openCoach(24);
  session.play('flag', 0);
  session.play('chord', 5);
  await solver.answer();
  expect(coach.loss.value).toMatchObject({ culprits: [0], safe: [2, 4], fatal: { kind: 'mine' } });
  session.play('takeBack');
  expect(coach.loss.value).toBeUndefined();
});

it('shows the odds from the first move until the game ends', async () => {
  const { odds, session, solver } = openCoach();
  odds.toggle();
  expect([odds.state.value.name, session.unranked.value]).toEqual(['early', undefined]);
  session.play('open', 24);
  await solver.answer();
  expect([...odds.state.value.odds.chance.slice(0, 5)]).toEqual([0, 1, 0, 1, 0]);
  expect(session.unranked.value).toBe('help');
  session.play('open', 1);
  expect(odds.state.value.name).toBe('off');
});
