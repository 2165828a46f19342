// A lesson's positions. The next one is made up while the player thinks about this one.
import type { Exercise } from '../../solver/school/exercise.ts';
import type { Idea } from '../../solver/school/ideas.ts';
import type { MinePuzzle } from '../puzzle.ts';

const BUDGET = { budgetMs: 20_000 };

/** Each call gives a fresh exercise, or undefined if the solver failed. */
export function exercisesIn({ solver }: Pick<MinePuzzle, 'solver'>, idea: Idea) {
  const order = () => solver.run('exercise', { idea, seed: Math.random() }, BUDGET);
  let ahead: Promise<Exercise | undefined> | undefined;
  return async (): Promise<Exercise | undefined> => {
    const exercise = await (ahead ?? order());
    ahead = exercise && order();
    return exercise;
  };
}
