import { DAILY, GIVEN } from '@igroteka/puzzle-kit/model/log';
import type { Deal, Mode } from './deal.ts';
import { type Level, levelKey } from './level.ts';

/** Games compete within a category. */
export type Category =
  | { kind: typeof DAILY | typeof GIVEN }
  | { kind: 'level', level: Level, mode: Mode };

export function categoryOf({
  width, height, mines, mode, daily,
}: Deal): Category {
  if (daily) return { kind: DAILY };
  return mode === 'given' ? { kind: GIVEN } : { kind: 'level', level: { width, height, mines }, mode };
}

/** As results and embed events hold it: `easy`, `30x30x200`, `hard-classic`, `daily` or `given`. */
export function categoryKey(category: Category): string {
  if (category.kind !== 'level') return category.kind;
  return levelKey(category.level) + (category.mode === 'fair' ? '' : `-${category.mode}`);
}
