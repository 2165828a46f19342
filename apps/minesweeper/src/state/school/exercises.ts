// An exercise as a game: where it comes from, how it starts, and how each move is judged.
import { finish } from '@igroteka/game-core/search';
import type { Played } from '@igroteka/puzzle-kit/model/puzzle-types';
import { givenDeal } from '../../rules/deal.ts';
import {
  FLAG, type Log, type MineGame, type MineTypes, rules,
} from '../../rules/game.ts';
import { findHint } from '../../solver/hint.ts';
import { chancesOf, type Exercise, simplestSteps } from '../../solver/school/exercise.ts';
import type { Idea } from '../../solver/school/ideas.ts';
import { type LessonScene, positionOf, safeLeft } from '../../solver/school/scene.ts';
import { judgeMove, type LessonVerdict } from '../../solver/school/verdict.ts';
import type { MinePuzzle } from '../puzzle.ts';

const BUDGET = { budgetMs: 20_000 };

/**
 * Gives the exercise of a seed, or undefined if the solver failed. That of `nextSeed` is generated
 * while the player thinks about this one.
 */
export function createExerciseSource({ solver }: Pick<MinePuzzle, 'solver'>, idea: Idea) {
  const generate = (seed: string) => solver.run('exercise', { idea, seed }, BUDGET);
  let ahead: { seed: string, exercise: Promise<Exercise | undefined> } | undefined;
  return async (seed: string, nextSeed?: string): Promise<Exercise | undefined> => {
    const exercise = await (ahead?.seed === seed ? ahead.exercise : generate(seed));
    ahead = exercise && nextSeed ? { seed: nextSeed, exercise: generate(nextSeed) } : undefined;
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

/** The scene as the player's moves have left it. */
export const sceneNow = (scene: LessonScene, { cells }: MineGame): LessonScene => ({
  ...scene,
  cells: Array.from(cells, (shown) => Math.max(shown, -1)),
  flags: [...cells.keys()].filter((cell) => cells[cell] === FLAG),
});

/** The proof of a move that is still to be made. */
export function answerNow(exercise: Exercise, game: MineGame): Pick<Exercise, 'steps' | 'chain'> {
  const { scene, goal } = exercise;
  const now = sceneNow(scene, game);
  const isUntouched = now.flags.length === scene.flags.length
    && safeLeft(now) === safeLeft(scene);
  if (isUntouched || goal.act === 'chord') return exercise;
  const position = positionOf(now);
  if (goal.act !== 'flag') return finish(findHint(position));
  const simple = simplestSteps(position).find(({ mines }) => mines.length > 0);
  if (simple) return { steps: [{ ...simple, safe: [] }] };
  const mine = chancesOf(position)
    .findIndex((chance, cell) => chance === 1 && !now.flags.includes(cell));
  return finish(findHint(position, mine));
}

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
