// Makes up a lesson's positions: small random games are played by logic until one of them passes
// through a position that is an exercise in the idea. So every position can arise in real play.

import { createRandom, type Random, type Seed } from '@igroteka/game-core/random';
import type { Search } from '@igroteka/game-core/search';
import { countClues, neighbours } from '../../rules/grid.ts';
import { cellsOf, cluesAround, COVERED } from '../position.ts';
import {
  chancesOf, cluesFor, EQUAL_RISK, exerciseIn, simplestSteps, type Exercise,
} from './exercise.ts';
import type { Idea } from './ideas.ts';
import {
  positionOf, safeLeft, type LessonScene, turned, TURNS,
} from './scene.ts';

interface FieldRecipe {
  side: number;
  density: number;
  /** A row of mines (`*`) and safe cells laid beside the open area, for rare patterns. */
  wall?: string;
}

const RECIPES: Record<Idea, FieldRecipe> = {
  number: { side: 5, density: 0.22 },
  flags: { side: 5, density: 0.25 },
  chord: { side: 6, density: 0.22 },
  '1-1': { side: 6, density: 0.25 },
  '1-2': { side: 6, density: 0.35 },
  '1-2-1': { side: 7, density: 0.35, wall: '.*.*.' },
  '1-2-2-1': { side: 7, density: 0.4, wall: '..**..' },
  reduction: { side: 6, density: 0.32 },
  holes: { side: 6, density: 0.25 },
  corners: { side: 6, density: 0.3 },
  chain: { side: 6, density: 0.28 },
  count: { side: 6, density: 0.2 },
  odds: { side: 6, density: 0.3 },
};

const WALL_ROUNDS = 6;
const GAMES_PER_YIELD = 20;

function open(scene: LessonScene, cells: number[]): void {
  const clues = countClues(scene, scene.layout);
  const opened = new Set(cells);
  for (const cell of opened) {
    scene.cells[cell] = clues[cell];
    if (clues[cell] === 0) for (const near of neighbours(scene, cell)) opened.add(near);
  }
}

/** A game just begun: an open area against the top edge, turned any way. */
function beginGame({ side, density, wall = '' }: FieldRecipe, random: Random): LessonScene {
  const depth = 2 + random.below(2);
  const wallStart = random.below(side - wall.length + 3) - 1;
  const from = wall ? wallStart - random.below(2) : random.below(side - 2) - 1;
  const to = wall ? wallStart + wall.length + random.below(2) : from + 3 + random.below(side);
  const layout = Array.from({ length: side * side }, (_, cell) => {
    const [x, y] = [cell % side, Math.floor(cell / side)];
    if (y < depth && x >= from && x < to) return 0;
    const laid = y === depth && x >= wallStart ? wall.at(x - wallStart) : undefined;
    return Number(laid ? laid === '*' : random.next() < density);
  });
  const scene: LessonScene = {
    width: side, height: side, mines: 0, layout, cells: layout.map(() => COVERED), flags: [],
  };
  open(scene, [Math.max(from + 1, 0)]);
  return turned(scene, random.below(TURNS));
}

/** Every best guess must be safe, and lie beside the numbers or away from them, as asked. */
function isFairGuess({ scene }: Exercise, besideClues: boolean): boolean {
  const position = positionOf(scene);
  const chance = chancesOf(position);
  const least = Math.min(...chance.filter(Boolean));
  const best = [...chance.keys()]
    .filter((cell) => chance[cell] > 0 && chance[cell] < least + EQUAL_RISK);
  return best.every((cell) => (
    !scene.layout[cell] && cluesAround(position, [cell]).size > 0 === besideClues
  ));
}

function playThrough(idea: Idea, scene: LessonScene, random: Random): Exercise | undefined {
  // A wall that was laid on purpose shows at once, or not at all.
  const rounds = RECIPES[idea].wall ? WALL_ROUNDS : Infinity;
  for (let round = 0; round < rounds && safeLeft(scene) > 0; round += 1) {
    const steps = simplestSteps(positionOf(scene));
    const exercise = steps.length > 0 || scene.flags.length < scene.mines
      ? exerciseIn(idea, scene, steps)
      : undefined;
    if (exercise ?? (steps.length === 0 || idea === 'number')) return exercise;
    const byOneClue = steps[0].clues.length === 1;
    if (!byOneClue && cluesFor(idea) === 1) return undefined;
    const taken = byOneClue ? steps : [steps[random.below(steps.length)]];
    const cells = new Set(taken.flatMap(cellsOf));
    const mines = [...cells].filter((cell) => scene.layout[cell]);
    scene.flags.push(...mines);
    if (mines.length === 0 || !byOneClue) open(scene, taken.flatMap(({ safe }) => safe));
  }
  return undefined;
}

export interface ExerciseRequest {
  idea: Idea;
  seed: Seed;
}

/** Undefined only if its budget runs out. */
export function* searchExercise({ idea, seed }: ExerciseRequest): Search<Exercise | undefined> {
  const random = createRandom(`${idea} ${seed}`);
  const besideClues = random.next() < 0.5;
  for (let games = 1; games % GAMES_PER_YIELD > 0 || (yield 0) < 1; games += 1) {
    const exercise = playThrough(idea, beginGame(RECIPES[idea], random), random);
    if (exercise && (idea !== 'odds' || isFairGuess(exercise, besideClues))) return exercise;
  }
  return undefined;
}
