// A talk with a new pig, and the verdict on his answer to a labelled phrase.
import { readFileSync } from 'node:fs';
import { NO_KEEPSAKES } from '../keepsakes.ts';
import { newPet } from '../pet.ts';
import { createConversation, type Situation } from '../talk/conversation.ts';
import type { Reply, Script } from '../talk/repertoire.ts';
import type { TalkTopic } from '../talk/topics.ts';

/** Only a riddle's answer is judged by the script, so a first phrase needs none. */
export const FIRST_DAY: Situation = {
  pet: newPet('normal', 0, true), script: {} as Script, kept: NO_KEEPSAKES, memories: {}, today: '2026-06-01',
};

export const firstReplyTo = (phrase: string): Reply => (
  createConversation(0).reply(phrase, FIRST_DAY)
);

/** The lines of a file of phrases, each split at its tab. */
export const phrasesIn = (name: string): string[][] => (
  readFileSync(new URL(`../talk/phrases/${name}.tsv`, import.meta.url), 'utf8')
    .trim().split('\n').map((line) => line.split('\t'))
);

export const VERDICTS = ['fitting', 'not understood', 'wrong'] as const;

/** `labels` are the topics that would fit, parted by `|`. A neutral answer fits only `other`. */
export function verdictOn(topic: TalkTopic, labels: string): (typeof VERDICTS)[number] {
  const answer = topic === 'unclear' ? 'other' : topic;
  if (labels.split('|').includes(answer)) return 'fitting';
  return answer === 'other' ? 'not understood' : 'wrong';
}
