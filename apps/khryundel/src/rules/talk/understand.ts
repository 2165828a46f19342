// Finds what a phrase is about by its cue words, in both languages, whichever the page is in.
import english from './cues-en.ts';
import russian from './cues-ru.ts';
import { ownNameIn, withoutName } from './names.ts';
import {
  clauseOf, denies, deniesFeeling, NOT, ordersToStop, type Clause,
} from './negation.ts';
import { inOtherLayout, wordsOf } from './phrase.ts';
import {
  CUED_TOPICS, denied, isAmong, isFeeling, REQUESTS, type CuedTopic, type Topic,
} from './topics.ts';

/** Children write unstressed vowels as they hear them: «превет», «спосибо». */
const byEar = (cues: string): string => cues.replace(/[а-я]{5,}/g, (word) => (
  word.replace(/[ао]/g, '[ао]').replace(/[еи]/g, '[еи]')
));

/** Any letter may be drawled, as in «приииивет». A cue never steps over a negation. */
function patternOf(cues: string): RegExp {
  const source = cues
    .replace(/\[.*?\]|\p{L}\??/gu, (part) => (part.length === 1 ? `${part}+` : part))
    .replaceAll('*', '\\S*')
    .replaceAll('~', `(?: (?!(?:${NOT}) )\\S+){0,3}? `);
  return new RegExp(`(?<=^| )(?:${source})(?= |$)`, 'u');
}

type Patterns = Map<CuedTopic, RegExp>;

const patternsOf = (cuesOf: (topic: CuedTopic) => string): Patterns => (
  new Map(CUED_TOPICS.map((topic) => [topic, patternOf(cuesOf(topic))]))
);

const SPELLED = patternsOf((topic) => `${russian[topic]}|${english[topic]}`);
const MISSPELLED = patternsOf((topic) => byEar(russian[topic]));

/** What he is thanked for is not asked for again. */
const THANKS_FOR = /(?<=сп[ао]сибо( тебе)?|thanks|thank you) (за|for) .*/;

/** What the cue means where it stands. */
function reading(topic: CuedTopic, clause: Clause): Topic {
  const opposite = denied(topic);
  if (isFeeling(topic)) return deniesFeeling(clause) ? opposite : topic;
  const disliked = SPELLED.get('dislike')?.test(clause.join('').trim());
  if (disliked && (opposite === 'denial' || topic === 'food')) return 'dislike';
  if (opposite === 'stop' && (disliked || ordersToStop(clause))) return 'stop';
  return denies(clause) ? opposite : topic;
}

const lineOf = (words: string[]): string => words.filter((word) => word !== ',').join(' ');

const isMereDenial = (topic: Topic): boolean => isAmong(['relief', 'reassurance', 'denial', 'stop'], topic);

function match(words: string[], patterns: Patterns): Topic | undefined {
  const line = lineOf(words).replace(THANKS_FOR, '');
  const topics = [...patterns].flatMap(([topic, pattern]) => {
    const cue = pattern.exec(line);
    return cue ? [reading(topic, clauseOf(words, cue))] : [];
  });
  const first = topics.at(0);
  if (!first || !isMereDenial(first)) return first;
  // «Не пой, расскажи сказку» asks for the tale, and «не грустно, а страшно» is fear.
  return topics.find((topic) => isFeeling(topic) || isAmong([...REQUESTS, 'love'], topic)) ?? first;
}

export function topicOf(phrase: string, name = ''): Topic {
  const all = wordsOf(phrase);
  const words = withoutName(all, name);
  const isCalled = words.length < all.length || (name !== '' && phrase === name);
  return match(words, SPELLED)
    ?? match(wordsOf(inOtherLayout(phrase)), SPELLED)
    ?? (isCalled ? 'called' : match(words, MISSPELLED))
    ?? (ownNameIn(phrase) ? 'introduction' : 'other');
}

/** Whether the phrase holds one of these cues, undenied. */
export const mentions = (phrase: string, cues: string): boolean => (
  [phrase, inOtherLayout(phrase)].map(wordsOf).some((words) => {
    const cue = patternOf(cues).exec(lineOf(words));
    return cue !== null && !denies(clauseOf(words, cue));
  })
);

/** A Russian answer often repeats the question's verb and no more: «люблю», «не умею». */
const VERB_AS_ANSWER = /^(я )?(очень )?(не )?(очень )?(люблю|обожаю|боюсь|умею|снилось|хороший)$/;

/** Yes or no, if the phrase answers a question of his and is not about something else. */
export function agreement(phrase: string, topic: Topic): boolean | undefined {
  const line = lineOf(wordsOf(phrase));
  if (VERB_AS_ANSWER.test(line)) return !/(^| )не /.test(line);
  if (topic === 'yes' || topic === 'please') return true;
  if (isAmong(['no', 'dislike', 'denial', 'stop'], topic)) return false;
  if (isFeeling(topic) || isAmong([...REQUESTS, 'unsure', 'farewell', 'goodnight'], topic)) return undefined;
  if (SPELLED.get('no')?.test(line)) return false;
  return SPELLED.get('yes')?.test(line) ? true : undefined;
}
