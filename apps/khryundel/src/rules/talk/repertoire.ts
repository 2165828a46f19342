// The shape of his script: what a reply can be about, and what he performs and asks.
import { wants } from '../life.ts';
import { percent, type Pet, type Stat } from '../pet.ts';
import type { Danger } from './danger.ts';
import type { TalkTopic } from './topics.ts';

const PECKISH_PERCENT = 70;

/** What an answer is about: the topic, or the need that the true answer to it is about. */
export type Subject = Exclude<TalkTopic, 'harm'> | Stat | 'peckish';

export function subjectOf(topic: TalkTopic, pet: Pet): Subject {
  if (topic === 'harm') return 'support';
  if (topic === 'how-are-you') return wants(pet).at(0) ?? topic;
  return topic === 'food' && percent(pet, 'satiety') <= PECKISH_PERCENT ? 'peckish' : topic;
}

export const OFFERS = ['riddle', 'joke', 'tale', 'song', 'dance'] as const;
export type Offer = (typeof OFFERS)[number];

/** What he performs and asks, in one language. `{name}` and `{answer}` in a line are filled in. */
export interface Repertoire {
  /** The right option comes first, and `cues` are the ways to say it. */
  riddles: { ask: string; options: string[]; cues: string }[];
  jokes: string[];
  /** A tale or the song is a list of parts, each of which fits his bubble. */
  tales: string[][];
  song: string[];
  questions: { ask: string; yes: string; no: string }[];
  offers: Record<Offer, string>;
  right: string[];
  wrong: string[];
  solution: string[];
  sum: string[];
  met: string[];
  rename: string;
  /** The phrases to tap: one from each list, or the choices while he waits for a yes or a no. */
  starters: string[][];
  choices: string[];
  /** The phrases to tap after he has heard of danger. */
  calmStarters: string[];
  /** For each kind of danger: what to do, and then whom to call. */
  help: Record<Danger, { advice: string; call: string }>;
  /** For a child who begs him not to tell, or does not know how to. */
  telling: string[];
}
