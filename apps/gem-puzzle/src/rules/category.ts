import { DAILY, GIVEN } from '@igroteka/puzzle-kit/model/log';

/** Games compete within a category. */
export type Category = { kind: typeof DAILY | typeof GIVEN } | { kind: 'size'; size: number };

/** As results and embed events hold it: `4x4`, `daily` or `given`. */
export const categoryKey = (category: Category): string => (
  category.kind === 'size' ? `${category.size}x${category.size}` : category.kind
);
