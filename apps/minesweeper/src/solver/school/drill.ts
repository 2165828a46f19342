// Makes a drill by cropping a small board around a mistake. Numbers at the crop's edge lose the
// mines beyond it, which can give a safe cell away or hide the proof, so the crop is widened until
// the solver finds the same idea in it.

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
}

/** How far beyond the proof's clues each side of a crop may lie. */
const MARGINS = [1, 2, 3, 5];
/** The drill is about the easiest of this many safe cells, the nearest to the mistake. */
const NEAREST = 5;

type Span = [from: number, length: number];

const upToSafeCell = ({ steps }: Hint): Step[] => (
  steps.slice(0, steps.findIndex(({ safe }) => safe.length > 0) + 1)
);

function spansOver(lines: number[], limit: number): Span[] {
  const spans = new Map<string, Span>();
  for (const before of MARGINS) {
    for (const after of MARGINS) {
      const from = Math.max(Math.min(...lines) - before, 0);
      const to = Math.min(Math.max(...lines) + after + 1, limit);
      const length = Math.min(Math.max(to - from, MIN_SIDE + 1), limit);
      const span: Span = [Math.min(from, limit - length), length];
      if (length <= LARGEST_SIDE) spans.set(span.join(), span);
    }
  }
  return [...spans.values()];
}

/** Every crop around the cells, the smallest first, with where each of its cells came from. */
function cropsAround(scene: LessonScene, cells: number[]) {
  const { width, height } = scene;
  const rows = spansOver(cells.map((cell) => Math.floor(cell / width)), height);
  return spansOver(cells.map((cell) => cell % width), width)
    .flatMap(([left, across]) => rows.map(([top, down]) => ({
      crop: remapped(scene, { width: across, height: down }, (x, y) => [left + x, top + y]),
      sourceOf: (cell: number) => (
        (top + Math.floor(cell / across)) * width + left + (cell % across)
      ),
    })))
    .sort((a, b) => a.crop.cells.length - b.crop.cells.length);
}

/** An empty cell would have opened its neighbours by itself. */
const isPlayable = (scene: LessonScene): boolean => scene.cells.every((shown, cell) => (
  shown !== 0 || neighbours(scene, cell).every((near) => scene.cells[near] !== COVERED)
));

function* easiestNearby(initial: Position, safe: number[], cell: number): Search<Hint | undefined> {
  const { width } = initial;
  const distance = (other: number): number => Math.hypot(
    (other % width) - (cell % width),
    Math.floor(other / width) - Math.floor(cell / width),
  );
  let best: { hint: Hint, rank: number } | undefined;
  for (const target of safe.sort((a, b) => distance(a) - distance(b)).slice(0, NEAREST)) {
    const hint = yield* findHint(initial, target);
    const steps = upToSafeCell(hint);
    const rank = steps.length > 0 ? IDEAS.indexOf(ideaOf(initial, keyStepOf(steps))) : Infinity;
    if (rank < (best?.rank ?? Infinity)) best = { hint, rank };
  }
  return best?.hint;
}

/** A drill as it is played: to open any cell that can be proved safe. Undefined if none can. */
export function* drillExercise(scene: LessonScene): Search<Exercise | undefined> {
  const hint = yield* findHint(positionOf(scene));
  const steps = upToSafeCell(hint);
  return steps.length === 0 ? undefined : {
    idea: ideaOf(scene, keyStepOf(steps)), scene, goal: { act: 'open' }, steps, chain: hint.chain,
  };
}

/** Undefined when no cell was provably safe, or when its proof does not fit a small board. */
export function* searchDrill(mistake: Mistake): Search<DrillScene | undefined> {
  const { chance } = yield* findOdds(readView(mistake), new Work(ODDS_WORK));
  const rightFlags = mistake.flags.filter((cell) => chance[cell] === 1);
  const initial = positionOf({ ...mistake, flags: rightFlags });
  const covered = [...chance.keys()].filter((cell) => initial.cells[cell] === COVERED);
  const hint = yield* easiestNearby(initial, covered.filter((cell) => !chance[cell]), mistake.cell);
  if (!hint) return undefined;

  // What comes before the key step is done for the player.
  const steps = upToSafeCell(hint);
  const keyStep = keyStepOf(steps);
  const before = [...steps.splice(0, steps.indexOf(keyStep)), ...hint.chain?.premises ?? []];
  const flags = [...rightFlags, ...before.flatMap(({ mines }) => mines)];
  const clues = steps.flatMap((step) => step.clues);
  if (hint.chain) clues.push(...cluesOf(hint.chain.refutation));
  const needed = keyStep.usesMineCount ? covered.filter((cell) => chance[cell] < 1) : clues;
  // Where every crop holds an easier cell that was there in the game too, the drill is about that.
  let fallback: DrillScene | undefined;
  for (const { crop: scene, sourceOf } of cropsAround({ ...mistake, flags }, needed)) {
    if (!isPlayable(scene) || !scene.cells.includes(COVERED)) continue;
    const exercise = yield* drillExercise(scene);
    if (!exercise?.steps.at(-1)?.safe.every((cell) => chance[sourceOf(cell)] === 0)) continue;
    const { idea, steps: found } = exercise;
    if (idea === ideaOf(initial, keyStep)) return { idea, scene };
    const isWhole = (clue: number): boolean => (
      neighbours(scene, clue).length === neighbours(initial, sourceOf(clue)).length
    );
    const isAsPlayed = found.every((step) => step.clues.every(isWhole) && !step.usesMineCount);
    if (isAsPlayed) fallback ??= { idea, scene };
  }
  return fallback;
}
