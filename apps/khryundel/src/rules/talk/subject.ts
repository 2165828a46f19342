import { wants } from '../life.ts';
import { percent, type Pet, type Stat } from '../pet.ts';
import type { Topic } from './topics.ts';

const PECKISH_PERCENT = 70;

/** What an answer is about: the topic, or the need that the true answer to it is about. */
export type Subject = Exclude<Topic, 'harm'> | Stat | 'peckish';

export function subjectOf(topic: Topic, pet: Pet): Subject {
  if (topic === 'harm') return 'support';
  if (topic === 'how-are-you') return wants(pet).at(0) ?? topic;
  return topic === 'food' && percent(pet, 'satiety') <= PECKISH_PERCENT ? 'peckish' : topic;
}
