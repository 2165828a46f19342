// Finds what a phrase is about by its cue words, in both languages, whichever the page is in.
import {
  clauseOf, denies, deniesFeeling, NOT, ordersToStop, personOf, SOMEONE_ELSE, withoutQuestion,
  type Clause,
} from './clauses.ts';
import english from './cues-en.ts';
import russian from './cues-ru.ts';
import { ownNameIn, withoutName } from './names.ts';
import {
  inOtherLayout, lineOf, placesOf, wordsOf,
} from './phrase.ts';
import {
  englishByEar, lazyPattern, patternOf, russianByEar, type LazyPattern,
} from './stems.ts';
import {
  CUED_TOPICS, denied, isAmong, isFeeling, QUESTIONS_TO_HIM, REQUESTS, TROUBLES, type CuedTopic,
  type TalkTopic,
} from './topics.ts';

// The cues as patterns: as they are spelled, and as a child may write them by ear.

/** A cue never steps over a negation. */
const GAP = `(?:\\s(?!(?:${NOT})\\s)\\S+){0,3}?\\s`;
/** Nor does a question to him cross a comma or a change of person: «ты знаешь, мне страшно». */
const GAP_IN_QUESTION = `(?: (?!(?:${NOT}|${SOMEONE_ELSE}|знаешь|know)\\s)\\S+){0,3}? `;

/** For a line of `lineOf`. Any letter may be drawled, as in «приииивет». */
const cuePattern = (cues: string, gap = GAP): RegExp => patternOf(
  cues.replace(/\[.*?\]|\p{L}\??/gu, (part) => (part.length === 1 ? `${part}+` : part)),
  gap,
);

export type Patterns = Map<CuedTopic, LazyPattern>;

const patternsOf = (cuesOf: (topic: CuedTopic) => string): Patterns => new Map(
  CUED_TOPICS.map((topic) => [topic, lazyPattern(() => (
    cuePattern(cuesOf(topic), isAmong(QUESTIONS_TO_HIM, topic) ? GAP_IN_QUESTION : GAP)
  ))]),
);

export const SPELLED = patternsOf((topic) => `${russian[topic]}|${english[topic]}`);
export const BY_EAR = patternsOf((topic) => `${russianByEar(russian[topic])}|${englishByEar(english[topic])}`);

/** What he is thanked for is not asked for again. */
const THANKS_FOR = /(?<=сп[ао]сибо(\sтебе)?|thanks|thank you)\s(за|for) .*/;

/** «Ты не умный», «я не умный» and «фильм не смешной». */
const DENIED_PRAISE = { him: 'scolding', child: 'sad', other: 'dislike' } as const;

/** What the cue means where it stands. */
function reading(topic: CuedTopic, clause: Clause): TalkTopic {
  const opposite = denied(topic);
  if (isFeeling(topic)) return deniesFeeling(clause) ? opposite : topic;
  const disliked = SPELLED.get('dislike')?.().test(clause.join('').trim());
  if (disliked && (opposite === 'denial' || topic === 'food')) return 'dislike';
  if (opposite === 'stop' && (disliked || ordersToStop(clause))) return 'stop';
  if (!denies(clause)) return topic;
  return topic === 'praise' ? DENIED_PRAISE[personOf(clause)] : opposite;
}

const isMereDenial = (topic: TalkTopic): boolean => isAmong(['relief', 'reassurance', 'denial', 'stop'], topic);

function topicsIn(words: string[], patterns: Patterns): TalkTopic[] {
  const line = lineOf(words).replace(THANKS_FOR, '');
  return [...patterns].flatMap(([topic, pattern]) => {
    const cue = pattern().exec(line);
    return cue ? [reading(topic, clauseOf(words, cue))] : [];
  });
}

function match(words: string[], patterns: Patterns): TalkTopic | undefined {
  const topics = topicsIn(words, patterns);
  const first = topics.at(0);
  if (!first || !isMereDenial(first)) return first;
  // «Не пой, расскажи сказку» asks for the tale, and «не грустно, а страшно» is fear.
  return topics.find((topic) => isFeeling(topic) || isAmong([...REQUESTS, 'love', 'stay'], topic)) ?? first;
}

/**
 * Only these are matched by ear. A quarrel's or a failure's cues sound too like everyday words:
 * «попало» and «попала».
 */
const GRAVE = ['grief', 'pain', 'fear', 'lonely', 'sad'] as const;
const GRAVE_BY_EAR: Patterns = new Map([...BY_EAR].filter(([topic]) => isAmong(GRAVE, topic)));

/** A trouble of the child's, even a misspelt one, outranks whatever else the phrase holds. */
function troubleIn(words: string[]): TalkTopic | undefined {
  const line = lineOf(words);
  const question = QUESTIONS_TO_HIM.map((topic) => BY_EAR.get(topic)?.().exec(line)).find(Boolean);
  if (question) return troubleIn(withoutQuestion(words, placesOf(words, question)));
  return [...topicsIn(words, SPELLED), ...topicsIn(words, GRAVE_BY_EAR)]
    .find((topic) => isAmong(TROUBLES, topic));
}

const heard = (words: string[]): TalkTopic | undefined => troubleIn(words) ?? match(words, SPELLED);

export function topicOf(phrase: string, name = ''): TalkTopic {
  const all = wordsOf(phrase);
  const words = withoutName(all, name);
  const topic = heard(words) ?? heard(wordsOf(inOtherLayout(phrase))) ?? match(words, BY_EAR);
  if (topic) return topic;
  if (words.length < all.length || (name !== '' && phrase === name)) return 'called';
  return ownNameIn(phrase) ? 'introduction' : 'other';
}

/** The words that are part of no cue: without any one of them, each cue is found as often. */
export function uncuedWords(words: string[]): string[] {
  const line = lineOf(words);
  const found = [...BY_EAR.values()].map((pattern) => pattern())
    .filter((pattern) => pattern.test(line));
  return words.filter((word, place) => {
    const without = lineOf(words.map((each, at) => (at === place ? '_' : each)));
    return found.every((pattern) => (
      without.split(pattern).length >= line.split(pattern).length && !pattern.test(word)
    ));
  });
}

/** Whether the phrase holds one of these cues, undenied. */
export const mentions = (phrase: string, cues: string): boolean => (
  [phrase, inOtherLayout(phrase)].map(wordsOf).some((words) => {
    const cue = cuePattern(cues).exec(lineOf(words));
    return cue !== null && !denies(clauseOf(words, cue));
  })
);

/** A Russian answer often repeats the question's verb and no more: «люблю», «не умею». */
const VERB_AS_ANSWER = /^(я )?(очень )?(не )?(очень )?(люблю|обожаю|боюсь|умею|снилось|хороший)$/;

/** Yes or no, if the phrase answers a question of his and is not about something else. */
export function agreement(phrase: string, topic: TalkTopic): boolean | undefined {
  const line = lineOf(wordsOf(phrase)).replaceAll('\t', ' ');
  if (VERB_AS_ANSWER.test(line)) return !/(^| )не /.test(line);
  if (topic === 'yes' || topic === 'please') return true;
  if (isAmong(['no', 'dislike', 'denial', 'stop'], topic)) return false;
  if (isFeeling(topic) || isAmong([...REQUESTS, 'unsure', 'farewell', 'goodnight'], topic)) return undefined;
  if (SPELLED.get('no')?.().test(line)) return false;
  return SPELLED.get('yes')?.().test(line) ? true : undefined;
}
