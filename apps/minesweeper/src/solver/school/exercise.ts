// Whether a scene is an exercise in an idea: it must need that idea, and no simpler one may do.

import { finish } from '@igroteka/game-core/search';
import { cluesOf, lengthOf } from '../chain.ts';
import { describe } from '../describe.ts';
import { findHint } from '../hint.ts';
import { findOdds } from '../odds.ts';
import {
  allConstraints, byOneClue, byTwoClues, cellsOf, copyOf, remainder, type Position,
} from '../position.ts';
import type { Chain, Step } from '../types.ts';
import { ODDS_WORK, Work } from '../work.ts';
import { ideaOf, type Idea } from './ideas.ts';
import { positionOf, safeLeft, type LessonScene } from './scene.ts';

/** Flag this many mines; open a safe cell, by a chord or by the best guess; or clear the board. */
export type ExerciseGoal = { act: 'flag', count: number } | { act: 'open' | 'chord' | 'guess' | 'clear' };

export interface Exercise {
  idea: Idea;
  scene: LessonScene;
  goal: ExerciseGoal;
  /** The worked answer. Each step follows from the scene and the steps before it. */
  steps: Step[];
  chain?: Chain;
}

type Answer = Pick<Exercise, 'goal' | 'steps' | 'chain'>;

/** Guesses whose chances differ by less are equally good. */
export const EQUAL_RISK = 0.03;
/** In a lesson, every other guess is worse by this much. */
const CLEAR_RISK = 0.09;
const LONGEST_CHAIN = 4;

/** All that one clue says, or failing that, all that two clues say. */
export function simplestSteps(position: Position): Step[] {
  const constraints = allConstraints(position);
  let found = constraints.flatMap((constraint) => byOneClue(constraint) ?? []);
  if (found.length === 0) {
    found = constraints.flatMap((first, index) => constraints.slice(index + 1)
      .filter((second) => second.cells.some((cell) => first.cells.includes(cell)))
      .flatMap((second) => byTwoClues(first, second) ?? []));
  }
  return found.map((deduction) => describe(position, deduction));
}

export const chancesOf = (position: Position): Float64Array => (
  finish(findOdds(copyOf(position), new Work(ODDS_WORK))).chance
);

/** To flag all the mines that the steps find, shown by as few of them as will do. */
function flaggingAnswer(steps: Step[]): Answer {
  const mines = new Set<number>();
  const shown = steps.filter((step) => {
    const isNew = step.mines.some((cell) => !mines.has(cell));
    for (const cell of step.mines) mines.add(cell);
    return isNew;
  });
  return { goal: { act: 'flag', count: mines.size }, steps: shown.map((step) => ({ ...step, safe: [] })) };
}

function standsAlongWall({ width }: LessonScene, step: Step): boolean {
  const cells = [...cellsOf(step), ...step.rule === 'two' ? step.shared : []];
  return [(cell: number) => cell % width, (cell: number) => Math.floor(cell / width)].some(
    (lineOf) => [cells, step.clues].every((some) => new Set(some.map(lineOf)).size === 1),
  );
}

function answerByOneClue(idea: Idea, scene: LessonScene, steps: Step[]): Answer | undefined {
  if (idea === 'number') {
    const isSmall = new Set(steps.flatMap(cellsOf)).size <= 3;
    return isSmall && scene.flags.length === 0 ? flaggingAnswer(steps) : undefined;
  }
  if (steps.some(({ mines }) => mines.length > 0)) return undefined;
  const widest = steps.reduce((best, step) => (step.safe.length > best.safe.length ? step : best));
  if (idea === 'chord') return widest.safe.length > 1 ? { goal: { act: 'chord' }, steps: [widest] } : undefined;
  const left = safeLeft(scene);
  const proved = new Set(steps.flatMap(({ safe }) => safe)).size;
  return proved === left && left > 1 && left < 5 ? { goal: { act: 'clear' }, steps: [widest] } : undefined;
}

function answerByTwoClues(idea: Idea, scene: LessonScene, steps: Step[]): Answer | undefined {
  const isWall = idea !== 'holes' && idea !== 'corners';
  const fits = (step: Step): boolean => (
    ideaOf(scene, step) === idea && standsAlongWall(scene, step) === isWall
  );
  if (!steps.every(fits)) return undefined;
  const answer = flaggingAnswer(steps);
  if (answer.steps.length === 0) return { goal: { act: 'open' }, steps: [steps[0]] };
  // A long pattern is a short one read from both ends.
  return answer.steps.length === (idea.startsWith('1-2-') ? 2 : 1) ? answer : undefined;
}

/** The lesson's rule of thumb, a number's mines shared among its cells, must point to the best. */
function answerByOdds(position: Position): Answer | undefined {
  const chance = chancesOf(position);
  const { unknown, minesLeft } = remainder(position);
  const least = Math.min(...unknown.map((cell) => chance[cell]));
  const best = unknown.filter((cell) => chance[cell] < least + EQUAL_RISK);
  const rest = unknown.filter((cell) => !best.includes(cell));
  const constraints = allConstraints(position);
  const roughly = (cell: number): number => {
    const shares = constraints.filter(({ cells }) => cells.includes(cell))
      .map(({ need, cells }) => need / cells.length);
    return shares.length > 0 ? Math.max(...shares) : minesLeft / unknown.length;
  };
  const worstBest = Math.max(...best.map(roughly));
  const isClear = least > 0 && rest.length >= best.length && rest.every((cell) => (
    chance[cell] < 1 && chance[cell] > least + CLEAR_RISK && roughly(cell) > worstBest
  ));
  return isClear ? { goal: { act: 'guess' }, steps: [] } : undefined;
}

function answerByManyClues(idea: Idea, position: Position): Answer | undefined {
  if (idea === 'odds') return answerByOdds(position);
  const chance = chancesOf(position);
  if (!remainder(position).unknown.some((cell) => chance[cell] === 0)) return undefined;
  const { steps, chain } = finish(findHint(position));
  const [step] = steps;
  const fits = idea === 'chain'
    ? chain && new Set(cluesOf(chain.refutation)).size === 3
      && lengthOf(chain.refutation) <= LONGEST_CHAIN
    : step.rule === 'count' && step.atLeast === step.minesLeft && step.mines.length === 0
      && [1, 2].includes(step.clues.length)
      // Two clues that share no cell simply add up.
      && step.left.reduce((sum, left) => sum + left) === step.minesLeft;
  return fits ? { goal: { act: 'open' }, steps, chain } : undefined;
}

const CLUES_AT_ONCE: Partial<Record<Idea, number>> = {
  number: 1, flags: 1, chord: 1, chain: 3, count: 3, odds: 3,
};

/** How many clues an idea reads at once; 3 stands for any more than two. */
export const cluesFor = (idea: Idea): number => CLUES_AT_ONCE[idea] ?? 2;

/** `steps` are the scene's simplest. */
export function exerciseIn(idea: Idea, scene: LessonScene, steps: Step[]): Exercise | undefined {
  if ((steps.at(0)?.clues.length ?? 3) !== cluesFor(idea)) return undefined;
  const answer = steps.length === 0
    ? answerByManyClues(idea, positionOf(scene))
    : (cluesFor(idea) === 1 ? answerByOneClue : answerByTwoClues)(idea, scene, steps);
  return answer && { idea, scene, ...answer };
}
