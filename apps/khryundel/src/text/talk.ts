import { translated } from '@igroteka/ui-kit/language';
import { wants } from '../rules/life.ts';
import { percent, type Pet } from '../rules/pet.ts';
import type { Topic } from '../rules/topics.ts';

const PECKISH_PERCENT = 70;

export const talkText = translated({
  ru: () => import('./ru/talk.ts'),
  en: () => import('./en/talk.ts'),
});

/** His answer on a topic. `turn` counts phrases, so that he does not repeat himself. */
export function replyTo(topic: Topic, pet: Pet, turn: number): string {
  const { replies } = talkText.value;
  let choices = replies[topic];
  if (topic === 'how-are-you') choices = replies[wants(pet).at(0) ?? topic];
  if (topic === 'food' && percent(pet, 'satiety') <= PECKISH_PERCENT) choices = replies.peckish;
  return choices[turn % choices.length];
}
