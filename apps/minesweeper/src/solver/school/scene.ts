// A game in mid-play, as lessons and drills pose it. Its flags are given as true.

import { countClues, type Size } from '../../rules/grid.ts';
import {
  COVERED, learn, readView, type Position,
} from '../position.ts';
import type { VisibleBoard } from '../types.ts';

export interface LessonScene extends VisibleBoard {
  cells: number[];
  layout: number[];
  flags: number[];
}

/** A larger scene would not fit a phone. */
export const LARGEST_SIDE = 12;

/** Four quarter turns, and the same again in a mirror. */
export const TURNS = 8;

/** The turn that swaps rows for columns, and no more. */
export const TRANSPOSED = 4;

export function positionOf(scene: VisibleBoard & { flags: number[] }): Position {
  const position = readView(scene);
  learn(position, { mines: scene.flags, safe: [] });
  return position;
}

export const safeLeft = ({ cells, layout }: LessonScene): number => (
  cells.filter((shown, cell) => shown === COVERED && !layout[cell]).length
);

/** A scene of this size, each cell of which is taken from the old one. Numbers are counted anew. */
export function remapped(
  scene: LessonScene,
  size: Size,
  sourceOf: (x: number, y: number) => [x: number, y: number],
): LessonScene {
  const sources = Array.from({ length: size.width * size.height }, (_, cell) => {
    const [x, y] = sourceOf(cell % size.width, Math.floor(cell / size.width));
    return y * scene.width + x;
  });
  const layout = sources.map((source) => scene.layout[source]);
  const clues = countClues(size, layout);
  const flags = new Set(scene.flags);
  return {
    width: size.width,
    height: size.height,
    mines: layout.filter(Boolean).length,
    layout,
    cells: sources.map((source, cell) => (scene.cells[source] === COVERED ? COVERED : clues[cell])),
    flags: [...sources.keys()].filter((cell) => flags.has(sources[cell])),
  };
}

/** The bits of `turn` mirror across, mirror down, and swap rows for columns. */
export function turned(scene: LessonScene, turn: number): LessonScene {
  const { width, height } = scene;
  const swaps = (turn & TRANSPOSED) !== 0;
  return remapped(scene, swaps ? { width: height, height: width } : scene, (across, down) => {
    const [x, y] = swaps ? [down, across] : [across, down];
    return [turn & 1 ? width - 1 - x : x, turn & 2 ? height - 1 - y : y];
  });
}
