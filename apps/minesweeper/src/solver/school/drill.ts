// Makes a drill by cropping a small board around a mistake and the proof of a safe cell near it.
// Numbers at the crop's edge lose the mines beyond it, which can give a safe cell away or hide the
// proof, so the crop is widened until the solver finds the same idea in it.

import type { Search } from '@igroteka/game-core/search';
import { neighbours } from '../../rules/grid.ts';
import { MIN_SIDE } from '../../rules/level.ts';
import { cluesOf } from '../chain.ts';
import { findHint } from '../hint.ts';
import { findOdds } from '../odds.ts';
import { COVERED, readView, type Position } from '../position.ts';
import type { Hint, Step } from '../types.ts';
import { ODDS_WORK, Work } from '../work.ts';
import type { Exercise } from './exercise.ts';
import {
  keyStepOf, ideaOf, IDEAS, type Idea,
} from './ideas.ts';
import {
  LARGEST_SIDE, positionOf, remapped, type LessonScene,
} from './scene.ts';

/** The position just before a bad opening, with the player's own flags, right or wrong. */
export interface Mistake extends LessonScene {
  cell: number;
}

export interface DrillScene {
  idea: Idea;
  scene: LessonScene;
  /** Where the cell of the mistake lies in the scene. */
  cell: number;
}

/** The drill is about the easiest of this many safe cells, the nearest to the mistake. */
const NEAREST = 5;

const upToSafeCell = ({ steps }: Hint): Step[] => (
  steps.slice(0, steps.findIndex(({ safe }) => safe.length > 0) + 1)
);

/** Where a stretch of this length may begin to hold the lines: in the middle, or to either side. */
function startsOver(lines: number[], length: number, limit: number): number[] {
  const earliest = Math.max(Math.max(...lines) + 1 - length, 0);
  const latest = Math.min(...lines, limit - length);
  return earliest > latest ? [] : [...new Set([(earliest + latest) >> 1, earliest, latest])];
}

/**
 * Crops that hold the cells, the smallest first, with where each of their cells came from. They are
 * square where the field allows it, as a phone would stand a wide one upright.
 */
function* cropsAround(scene: LessonScene, cells: number[]) {
  const { width, height } = scene;
  const columns = cells.map((cell) => cell % width);
  const rows = cells.map((cell) => Math.floor(cell / width));
  const largest = Math.min(Math.max(width, height, MIN_SIDE + 1), LARGEST_SIDE);
  for (let side = MIN_SIDE + 1; side <= largest; side += 1) {
    const size = { width: Math.min(side, width), height: Math.min(side, height) };
    for (const top of startsOver(rows, size.height, height)) {
      for (const left of startsOver(columns, size.width, width)) {
        yield {
          crop: remapped(scene, size, (x, y) => [left + x, top + y]),
          sourceOf: (cell: number) => (
            (top + Math.floor(cell / size.width)) * width + left + (cell % size.width)
          ),
        };
      }
    }
  }
}

/** An empty cell would have opened its neighbours by itself. */
const isPlayable = (scene: LessonScene): boolean => scene.cells.every((shown, cell) => (
  shown !== 0 || neighbours(scene, cell).every((near) => scene.cells[near] !== COVERED)
));

/** Proofs of the safe cells that are nearest to a cell, the easiest first. */
function* proofsNearby(initial: Position, safe: number[], cell: number): Search<Hint[]> {
  const { width } = initial;
  const distance = (other: number): number => Math.hypot(
    (other % width) - (cell % width),
    Math.floor(other / width) - Math.floor(cell / width),
  );
  const hints: Hint[] = [];
  for (const target of safe.sort((a, b) => distance(a) - distance(b)).slice(0, NEAREST)) {
    const hint = yield* findHint(initial, target);
    if (upToSafeCell(hint).length > 0) hints.push(hint);
  }
  const rankOf = (hint: Hint): number => (
    IDEAS.indexOf(ideaOf(initial, keyStepOf(upToSafeCell(hint))))
  );
  return hints.sort((a, b) => rankOf(a) - rankOf(b));
}

/** A drill as it is played: to open any cell that can be proved safe. Undefined if none can. */
export function* drillExercise(scene: LessonScene): Search<Exercise | undefined> {
  const hint = yield* findHint(positionOf(scene));
  const steps = upToSafeCell(hint);
  return steps.length === 0 ? undefined : {
    idea: ideaOf(scene, keyStepOf(steps)), scene, goal: { act: 'open' }, steps, chain: hint.chain,
  };
}

/** `mistake` has only right flags, and `chance` is for each of its cells. */
function* cropFor(
  mistake: Mistake,
  chance: Float64Array,
  hint: Hint,
): Search<DrillScene | undefined> {
  const initial = positionOf(mistake);
  // What comes before the key step is done for the player, but the cell of the mistake stays bare.
  const steps = upToSafeCell(hint);
  const keyStep = keyStepOf(steps);
  const before = [...steps.splice(0, steps.indexOf(keyStep)), ...hint.chain?.premises ?? []];
  const flags = [...mistake.flags, ...before.flatMap(({ mines }) => mines)]
    .filter((cell) => cell !== mistake.cell);
  const clues = steps.flatMap((step) => step.clues);
  if (hint.chain) clues.push(...cluesOf(hint.chain.refutation));
  const needed = keyStep.usesMineCount
    ? [...chance.keys()].filter((cell) => initial.cells[cell] === COVERED && chance[cell] < 1)
    : clues;
  const held = [mistake.cell, ...needed].flatMap((cell) => [cell, ...neighbours(mistake, cell)]);
  // Where every crop holds an easier cell that was there in the game too, the drill is about that.
  let fallback: DrillScene | undefined;
  for (const { crop: scene, sourceOf } of cropsAround({ ...mistake, flags }, held)) {
    if (!isPlayable(scene)) continue;
    const exercise = yield* drillExercise(scene);
    if (!exercise?.steps.at(-1)?.safe.every((cell) => chance[sourceOf(cell)] === 0)) continue;
    const { idea, steps: found } = exercise;
    const cell = scene.cells.findIndex((_, each) => sourceOf(each) === mistake.cell);
    if (idea === ideaOf(initial, keyStep)) return { idea, scene, cell };
    const isWhole = (clue: number): boolean => (
      neighbours(scene, clue).length === neighbours(initial, sourceOf(clue)).length
    );
    const isAsPlayed = found.every((step) => step.clues.every(isWhole) && !step.usesMineCount);
    if (isAsPlayed) fallback ??= { idea, scene, cell };
  }
  return fallback;
}

/** Undefined when no small board holds both the mistake and the proof of a safe cell. */
export function* searchDrill(given: Mistake): Search<DrillScene | undefined> {
  const { chance } = yield* findOdds(readView(given), new Work(ODDS_WORK));
  const mistake = { ...given, flags: given.flags.filter((cell) => chance[cell] === 1) };
  const initial = positionOf(mistake);
  const safe = [...chance.keys()]
    .filter((cell) => initial.cells[cell] === COVERED && !chance[cell]);
  for (const hint of yield* proofsNearby(initial, safe, mistake.cell)) {
    const drill = yield* cropFor(mistake, chance, hint);
    if (drill) return drill;
  }
  return undefined;
}
