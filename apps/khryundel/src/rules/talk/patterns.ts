// The cues as patterns: as they are spelled, and as a child may write them by ear.
import english from './cues-en.ts';
import russian from './cues-ru.ts';
import { NOT } from './negation.ts';
import { SOMEONE_ELSE } from './persons.ts';
import {
  CUED_TOPICS, isAmong, QUESTIONS_TO_HIM, type CuedTopic,
} from './topics.ts';

/** Unstressed vowels are written as they are heard: «превет», «спосибо». */
const russianByEar = (cues: string): string => cues.replace(/[а-я]{5,}/g, (word) => (
  word.replace(/[ао]/g, '[ао]').replace(/[еи]/g, '[еи]')
));

/** "Herts", "scerd", "woried", "bleedin". */
const englishByEar = (cues: string): string => cues.replace(/[a-z]{5,}|hurt/g, (word) => (
  word.replace(/ared$/, '[ae]i?red').replace(/[eiu]r/g, '[eiu]r').replace(/ed$/, 'e?d')
    .replace(/ing$/, 'ing?')
    .replace(/([^aeiou])\1/g, '$1$1?')
));

/** A cue never steps over a negation. */
const GAP = `(?:\\s(?!(?:${NOT})\\s)\\S+){0,3}?\\s`;
/** Nor does a question to him cross a comma or a change of person: «ты знаешь, мне страшно». */
const GAP_IN_QUESTION = `(?: (?!(?:${NOT}|${SOMEONE_ELSE}|знаешь|know)\\s)\\S+){0,3}? `;

/** For a line of `lineOf`. Any letter may be drawled, as in «приииивет». */
export function patternOf(cues: string, gap = GAP): RegExp {
  const source = cues
    .replace(/\[.*?\]|\p{L}\??/gu, (part) => (part.length === 1 ? `${part}+` : part))
    .replaceAll('*', '\\S*')
    .replaceAll(' ', '\\s')
    .replaceAll('~', gap);
  return new RegExp(`(?<=^|\\s)(?:${source})(?=\\s|$)`, 'u');
}

export type Patterns = Map<CuedTopic, RegExp>;

const patternsOf = (cuesOf: (topic: CuedTopic) => string): Patterns => new Map(
  CUED_TOPICS.map((topic) => [
    topic, patternOf(cuesOf(topic), isAmong(QUESTIONS_TO_HIM, topic) ? GAP_IN_QUESTION : GAP),
  ]),
);

export const SPELLED = patternsOf((topic) => `${russian[topic]}|${english[topic]}`);
export const BY_EAR = patternsOf((topic) => `${russianByEar(russian[topic])}|${englishByEar(english[topic])}`);
