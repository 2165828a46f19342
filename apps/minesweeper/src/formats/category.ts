import type { Category } from '../rules/category.ts';
import { MODES } from '../rules/deal.ts';
import { levelOf } from '../rules/level.ts';

/** A level's category, from the key that a stored result holds. */
export function parseCategory(key: string): Category & { kind: 'level' } | undefined {
  const [name, suffix = 'fair'] = key.split('-');
  const level = levelOf(name);
  const mode = MODES.find((known) => known === suffix);
  return level && mode && { kind: 'level', level, mode };
}
