import { createReview } from '@igroteka/puzzle-kit/model/review';
import { expect, it } from 'vitest';
import { rules } from '../rules/game.ts';
import { createCoach } from './coach.ts';
import { createMineReview } from './review.ts';
import { openPuzzle, WALL } from './testing/puzzle.ts';

it('judges a review’s moves, and proves one only while the replay stands at it', async () => {
  const puzzle = openPuzzle(WALL, 24, 1);
  const coach = createCoach(puzzle);
  const review = createReview(rules, puzzle.currentGame.log.value);
  const { judgements, prove } = createMineReview(puzzle, review, coach);
  await puzzle.solver.answer();
  expect(judgements.value.get(1).verdict).toBe('blunder');
  prove(1);
  review.replay.seek(0);
  await puzzle.solver.answer();
  expect(coach.topic.value.name).toBe('none');
  prove(1);
  await puzzle.solver.answer();
  expect(coach.topic.value).toMatchObject({ name: 'verdict', proof: { kind: 'mine', cell: 1 } });
});
