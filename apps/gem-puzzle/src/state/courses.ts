import { sizeOf, SIZES } from '../rules/board.ts';
import type { Course } from '../rules/series.ts';
import { freshDeal } from './deals.ts';
import type { SlidingPuzzle } from './puzzle.ts';

/** Makes this the course of new games, and starts one. */
export function chooseCourse({ settings, session, stage }: SlidingPuzzle, course: Course): void {
  settings.set({ course });
  const size = sizeOf(stage.templateDeal().tiles);
  // A relay from the smallest size would be a single board.
  session.start(freshDeal(settings.value, course === 'relay' ? Math.max(size, SIZES[1]) : size));
}
