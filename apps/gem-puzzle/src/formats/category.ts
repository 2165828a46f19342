import { SIZES } from '../rules/board.ts';
import { categoryKey, type SizeCategory } from '../rules/category.ts';
import { COURSES } from '../rules/series.ts';

/** A size's category, from the key that a stored result holds. */
export const parseCategory = (key: string): SizeCategory | undefined => SIZES
  .flatMap((size) => COURSES.map((course): SizeCategory => ({ kind: 'size', size, course })))
  .find((category) => categoryKey(category) === key);
