// The cues as patterns: as they are spelled, and as a child may write them by ear.
import english from './cues-en.ts';
import russian from './cues-ru.ts';
import { NOT } from './negation.ts';
import { SOMEONE_ELSE } from './persons.ts';
import { englishByEar, patternOf, russianByEar } from './stems.ts';
import {
  CUED_TOPICS, isAmong, QUESTIONS_TO_HIM, type CuedTopic,
} from './topics.ts';

/** A cue never steps over a negation. */
const GAP = `(?:\\s(?!(?:${NOT})\\s)\\S+){0,3}?\\s`;
/** Nor does a question to him cross a comma or a change of person: «ты знаешь, мне страшно». */
const GAP_IN_QUESTION = `(?: (?!(?:${NOT}|${SOMEONE_ELSE}|знаешь|know)\\s)\\S+){0,3}? `;

/** For a line of `lineOf`. Any letter may be drawled, as in «приииивет». */
export const cuePattern = (cues: string, gap = GAP): RegExp => patternOf(
  cues.replace(/\[.*?\]|\p{L}\??/gu, (part) => (part.length === 1 ? `${part}+` : part)),
  gap,
);

export type Patterns = Map<CuedTopic, RegExp>;

const patternsOf = (cuesOf: (topic: CuedTopic) => string): Patterns => new Map(
  CUED_TOPICS.map((topic) => [
    topic, cuePattern(cuesOf(topic), isAmong(QUESTIONS_TO_HIM, topic) ? GAP_IN_QUESTION : GAP),
  ]),
);

export const SPELLED = patternsOf((topic) => `${russian[topic]}|${english[topic]}`);
export const BY_EAR = patternsOf((topic) => `${russianByEar(russian[topic])}|${englishByEar(english[topic])}`);
