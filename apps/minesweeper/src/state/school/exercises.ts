// An exercise as a game: where it comes from, how it starts, and how each move is judged.
import type { Played } from '@igroteka/puzzle-kit/model/puzzle-types';
import { givenDeal } from '../../rules/deal.ts';
import {
  FLAG, type Log, type MineGame, type MineTypes, rules,
} from '../../rules/game.ts';
import type { Exercise } from '../../solver/school/exercise.ts';
import type { Idea } from '../../solver/school/ideas.ts';
import { type LessonScene, positionOf } from '../../solver/school/scene.ts';
import { judgeMove, type LessonVerdict } from '../../solver/school/verdict.ts';
import type { MinePuzzle } from '../puzzle.ts';

const BUDGET = { budgetMs: 20_000 };

/**
 * Each call gives a fresh exercise, or undefined if the solver failed. The next one is generated
 * while the player thinks about this one.
 */
export function createExerciseSource({ solver }: Pick<MinePuzzle, 'solver'>, idea: Idea) {
  const generate = () => solver.run('exercise', { idea, seed: Math.random() }, BUDGET);
  let ahead: Promise<Exercise | undefined> | undefined;
  return async (): Promise<Exercise | undefined> => {
    const exercise = await (ahead ?? generate());
    ahead = exercise && generate();
    return exercise;
  };
}

export type ExerciseOutcome =
  | { kind: 'solved' }
  /** A safe cell was opened where the task is to chord; a chord lacked flags; a flag was lifted. */
  | { kind: 'unchorded' | 'unready' | 'unflagged' }
  | (Exclude<LessonVerdict, { kind: 'sound' }> & { cell: number, isFlag: boolean });

export function startOf(scene: LessonScene): Log {
  const deal = givenDeal(scene, Uint8Array.from(scene.layout));
  const opened = [...scene.cells.keys()].filter((cell) => scene.cells[cell] >= 0);
  let game = rules.begin(deal);
  // An empty cell opens its neighbours, which then need no move of their own.
  const events = [
    ...scene.flags.map((value) => ({ at: 0, kind: 'flag' as const, value })),
    ...opened.map((value) => ({ at: 0, kind: 'open' as const, value })),
  ].filter((event) => {
    const next = rules.apply(game, event);
    game = next ?? game;
    return next !== undefined;
  });
  return { deal, events };
}

/** The player's own flags. Each was proved before it was accepted. */
export const newFlags = ({ flags }: LessonScene, { cells }: MineGame): number[] => (
  [...cells.keys()].filter((cell) => cells[cell] === FLAG && !flags.includes(cell))
);

/** Undefined for a correct move that does not yet end the exercise. */
export function outcomeOf(
  { scene, goal }: Pick<Exercise, 'scene' | 'goal'>,
  { event: { kind, value: cell }, before, after }: Played<MineTypes>,
): ExerciseOutcome | undefined {
  // Every flag on the field is a proved one, so a chord is always safe.
  if (kind === 'unmark' || kind === 'question') return { kind: 'unflagged' };
  if (kind === 'open' || kind === 'flag') {
    const cells = before.cells.map((shown) => Math.max(shown, -1));
    const act = kind === 'open' && goal.act === 'guess' ? 'guess' : kind;
    const verdict = judgeMove(positionOf({ ...scene, cells }), act, cell);
    if (verdict.kind !== 'sound') return { ...verdict, cell, isFlag: kind === 'flag' };
  }
  if (goal.act === 'chord' && kind === 'open') return { kind: 'unchorded' };
  if (goal.act === 'chord' && kind === 'waste' && before.cells[cell] > 0) return { kind: 'unready' };
  const isReached = goal.act === 'flag'
    ? newFlags(scene, after).length >= goal.count
    : goal.act !== 'clear' && after.opened > before.opened;
  return isReached || after.phase === 'won' ? { kind: 'solved' } : undefined;
}
