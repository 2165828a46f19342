// The name of a find, a dream or a guest, and what he says of it.
import type { DailySurprise } from '../rules/finds.ts';
import { moreText } from './index.ts';

export function surpriseWords(novelty: DailySurprise): { name: string; line: string } {
  if (novelty.kind === 'guest') return moreText.value.finds.guests[novelty.id];
  const { finds } = moreText.value.finds;
  if (novelty.kind === 'find') return finds[novelty.id];
  return { name: finds[novelty.id].name, line: finds[novelty.id].dream };
}
