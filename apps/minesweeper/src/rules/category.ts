import { DAILY, GIVEN } from '@igroteka/puzzle-kit/model/log';
import { type Deal, type Mode, MODES } from './deal.ts';
import { type Level, levelKey, levelOf } from './level.ts';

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

/** A level's category, from the key that a stored result holds. */
export function parseCategory(key: string): Category & { kind: 'level' } | undefined {
  const [name, suffix = 'fair'] = key.split('-');
  const level = levelOf(name);
  const mode = MODES.find((known) => known === suffix);
  return level && mode && { kind: 'level', level, mode };
}
