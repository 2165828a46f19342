// The word of praise for a solved task. It says no more than was earned, and changes each time.
import { createRandom } from '@igroteka/game-core/random';
import type { Effort } from './lesson.ts';

type PraiseWords = Record<Effort | 'guided', readonly string[]> & { inARow: (count: number) => string };

const STREAKS = [3, 5];

export function praiseFor(
  words: PraiseWords,
  effort: Effort | 'guided',
  earlier: readonly Effort[],
  seed: string,
  index: number,
): string {
  const streak = earlier.length - earlier.findLastIndex((each) => each !== 'clean');
  if (effort === 'clean' && STREAKS.includes(streak)) return words.inARow(streak);
  const choice = words[effort];
  return choice[(createRandom(seed).below(choice.length) + index) % choice.length];
}
