// The shape of his script and of a reply: what it can be about, and what he performs and asks.
import type { DailySurprise, Garment } from '../finds.ts';
import { wants } from '../life.ts';
import type { Fact } from '../memories.ts';
import {
  percent, type GameName, type Pet, type Stat,
} from '../pet.ts';
import type { Told } from '../recollection.ts';
import type { Danger } from './danger.ts';
import type { TalkTopic } from './topics.ts';

const PECKISH_PERCENT = 70;
/** Their answers depend on what he has or knows, and are in `own` and `memory`. */
type FromFacts = 'find' | 'wear' | 'take-off' | GameName | 'record' | 'memory';

/** What an answer is about: the topic, or the need that the true answer to it is about. */
export type Subject = Exclude<TalkTopic, 'harm' | FromFacts> | Stat | 'peckish';

export function subjectOf(topic: TalkTopic, pet: Pet): Subject {
  if (topic === 'harm') return 'support';
  if (topic === 'how-are-you') return wants(pet).at(0) ?? topic;
  return topic === 'food' && percent(pet, 'satiety') <= PECKISH_PERCENT ? 'peckish' : topic as Subject;
}

export const OFFERS = ['riddle', 'joke', 'tale', 'song', 'dance'] as const;
export type Offer = (typeof OFFERS)[number];

/** What he performs and asks, in one language. A word in braces in a line is filled in. */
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
  /** His greetings for a child whose name he knows. */
  hello: string[];
  own: Record<
  | 'foundToday' | 'noFindToday' | 'foundBefore' | 'noFinds' | 'putOn' | 'wornAlready' | 'notFound'
  | 'tookOff' | 'notWorn' | GameName | 'records' | 'newRecord' | 'noRecords' | 'otherRecord',
  string
  >;
  memory: Record<'ask' | 'check', Record<Fact, string>>
  & Record<'stored' | 'misheard' | 'skipped' | 'goOn' | 'recalled' | 'unknown' | 'congratulation', string>;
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

export interface Script extends Repertoire { replies: Record<Subject, string[]> }

export interface Reply {
  topic: TalkTopic;
  /** What he says, bubble by bubble. */
  parts: (script: Script) => string[];
  /** An answer to danger. It has exactly one part, and he awaits no answer after it. */
  help?: true;
  /** The danger that this very phrase told of. */
  danger?: Danger;
  /** What `{fact}` stands for in each part. */
  told?: Told[];
  /** What `{find}` and `{story}` are about. */
  surprise?: DailySurprise;
  /** The child has confirmed `told`, so it is to be stored. */
  remembers?: true;
  /** The name that he has just been given. */
  newName?: string;
  /** What he puts on or takes off. */
  clothes?: { garment: Garment; puts: boolean };
  /** The game that he starts. */
  game?: GameName;
}
