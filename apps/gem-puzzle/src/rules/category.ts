import { DAILY, GIVEN } from '@igroteka/puzzle-kit/model/log';
import { SIZES } from './board.ts';
import { type SeriesKind, SERIES_KINDS } from './series.ts';

/** A size with its kind of series. A relay goes by the size of its first board. */
export interface SizeCategory {
  kind: 'size';
  size: number;
  course: SeriesKind;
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

/** A size's category, from the key that a stored result holds. */
export const parseCategory = (key: string): SizeCategory | undefined => SIZES
  .flatMap((size) => SERIES_KINDS.map((course): SizeCategory => ({ kind: 'size', size, course })))
  .find((category) => categoryKey(category) === key);
