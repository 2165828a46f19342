// Several boards on one clock: a marathon keeps to a size, and a relay goes down a size a board.
import type { Random } from '@igroteka/game-core/random';
import {
  shuffle, sizeOf, SIZES, type Tiles,
} from './board.ts';

/** How many boards a game has: one, a marathon's number, or as many as a relay needs. */
export const COURSES = [1, 5, 10, 42, 'relay'] as const;
export type Course = typeof COURSES[number];

function sizesOf(course: Course, size: number): number[] {
  if (course === 'relay') return SIZES.filter((other) => other <= size).reverse();
  return Array<number>(course).fill(size);
}

/** Undefined for boards that make no course. A relay from 3x3 is a single board. */
export function courseOf(boards: readonly Tiles[]): Course | undefined {
  const sizes = boards.map(sizeOf);
  return COURSES.find((course) => sizesOf(course, sizes[0]).join() === sizes.join());
}

export const shuffleCourse = (course: Course, size: number, random: Random): Tiles[] => (
  sizesOf(course, size).map((boardSize) => shuffle(boardSize, random))
);
