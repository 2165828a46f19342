import { DAILY, GIVEN } from '@igroteka/puzzle-kit/model/log';
import type { Course } from './series.ts';

/** A size with its course. A relay goes by the size of its first board. */
export interface SizeCategory {
  kind: 'size';
  size: number;
  course: Course;
}

/** Games compete within a category. */
export type Category = { kind: typeof DAILY | typeof GIVEN } | SizeCategory;

/** As results and embed events hold it: `4x4`, `4x4-marathon-5`, `4x4-relay`, `daily`, `given`. */
export function categoryKey(category: Category): string {
  if (category.kind !== 'size') return category.kind;
  const { size, course } = category;
  if (course === 1) return `${size}x${size}`;
  return `${size}x${size}-${course === 'relay' ? course : `marathon-${course}`}`;
}
