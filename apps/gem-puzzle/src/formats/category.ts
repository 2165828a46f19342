import { SIZES } from '../rules/board.ts';
import { categoryKey, type Category } from '../rules/category.ts';

/** A size's category, from the key that a stored result holds. */
export const parseCategory = (key: string): Category & { kind: 'size' } | undefined => SIZES
  .map((size) => ({ kind: 'size' as const, size }))
  .find((category) => categoryKey(category) === key);
