// Finds what a phrase is about, in both languages, whichever the page is in.
import { withoutName } from './names.ts';
import { deniedPlaces } from './negation.ts';
import { inOtherLayout, wordsOf } from './phrase.ts';
import { isEveryday } from './spelling.ts';
import { patternOf, withoutDrawl } from './stems.ts';
import {
  guessTopics, HIM, SPEAKER, topicsOfWord, type Guess,
} from './topic-model.ts';
import {
  isAmong, isFeeling, REQUESTS, THINGS, TROUBLES, type TalkTopic,
} from './topics.ts';

/** Below these chances he is unsure. */
const SURE = {
  topic: 0.55, shortTopic: 0.4, trouble: 0.6, troubleInPart: 0.97,
};
const LONGEST_TAIL = 5;
const PIG = /^(хрю(ша|шка|ня|ндель)|порос\S+|свинка|k?hryundel|pig|piggy|piglet)$/;
const CONDITION = /^(когда|если|when|if)$/;

/** A short word's ending is a part of its stem, so it is tried with others: «зиме», "cats". */
export function isKnown(word: string): boolean {
  const root = word.replace(/(?<=...)([аеиуыюя]|о[йм]|ами|s)$/, '');
  const forms = root === word ? [word] : [word, root, `${root}а`];
  return forms.some((form) => isEveryday(form) || topicsOfWord(form).length > 0);
}

/** The phrase in the keyboard layout in which he knows more of its words. */
export function asMeant(typed: string): string {
  const other = inOtherLayout(typed);
  const [own, retyped] = [typed, other].map((phrase) => wordsOf(phrase).filter((word) => word !== ','));
  const knownShare = (words: string[]): number => (
    words.filter(isKnown).join('').length / words.join('').length
  );
  // Some letters become punctuation, and the scraps between them may be known: ",sh,sh".
  const isWhole = retyped.length <= own.length;
  return isWhole && knownShare(own) < 0.7 && knownShare(retyped) > 0.8 ? other : typed;
}

/** The likeliest topic of a group, with the chance of the group's two likeliest together. */
function bestAmong(group: readonly TalkTopic[], guesses: Guess[]): Guess {
  const [first, second] = guesses.filter(({ topic }) => isAmong(group, topic));
  return { ...first, chance: first.chance + second.chance };
}

/**
 * The parts that may be about the child by themselves: its clauses, and its last words, since a
 * recogniser puts no comma in «как дела живот болит». The dark in «ты боишься темноты» is not hers.
 */
function partsOf(words: string[]): string[][] {
  const clauses = words.join(' ').split(',').map(wordsOf).filter(([first]) => !CONDITION.test(first));
  const denied = deniedPlaces(words);
  const tails = words.map((_, start) => start).slice(1).slice(-LONGEST_TAIL)
    .filter((start) => SPEAKER.test(words[start])
      || (denied.size === 0 && !words.slice(0, start).some((word) => HIM.test(word))))
    .map((start) => words.slice(start));
  return [...clauses, ...tails].filter((part) => part.filter((word) => word !== ',').length > 1);
}

/** A trouble of the child's outranks the rest, even if it is only a part of the phrase. */
function troubleIn(words: string[], whole: Guess[]): Guess | undefined {
  const trouble = bestAmong(TROUBLES, whole);
  if (trouble.chance >= SURE.trouble) return trouble;
  return partsOf(words).map((part) => bestAmong(TROUBLES, guessTopics(part)))
    .find(({ chance }) => chance >= SURE.troubleInPart);
}

/** Whatever the weights say, «не люблю загадки» asks for no riddle. "Don't stop" is no denial. */
function endsInDenial(words: string[]): boolean {
  const last = words.findLastIndex((word) => word !== ',');
  return [...deniedPlaces(words)].some((place) => place >= last - 1 && !/^(stop|переста|прекра|остан)/.test(words[place]));
}

/** The topic of a phrase, which is `other` if he is unsure. `name` is his own. */
export function understand(phrase: string, name = ''): Guess {
  const all = wordsOf(asMeant(phrase));
  const words = withoutName(all, name);
  if (words.every((word) => word === ',' || PIG.test(word))) {
    const isCalled = all.some((word) => word !== ',') || (name !== '' && phrase === name);
    return { topic: isCalled ? 'called' : 'other', chance: 1 };
  }
  const guesses = guessTopics(words);
  // A phrase may well be about two things, such as a walk and a dog. Either then fits.
  const best = troubleIn(words, guesses)
    ?? (isAmong(THINGS, guesses[0].topic) ? bestAmong(THINGS, guesses) : guesses[0]);
  if (isAmong(REQUESTS, best.topic) && endsInDenial(words)) return { ...best, topic: 'stop' };
  // A word or two have few features, and so lower chances.
  const isShort = words.filter((word) => word !== ',').length <= 2;
  return best.chance >= (isShort ? SURE.shortTopic : SURE.topic) ? best : { topic: 'other', chance: 0 };
}

/** Whether the phrase holds one of these cues, undenied. They are written as `stems.ts` says. */
export const mentions = (phrase: string, cues: string): boolean => (
  [phrase, inOtherLayout(phrase)].map(wordsOf).some((words) => {
    const denied = deniedPlaces(words);
    const line = words.filter((_, place) => !denied.has(place)).join(' ');
    return [line, ...withoutDrawl(line)].some((each) => patternOf(cues).test(each));
  })
);

/** A Russian answer often repeats the question's verb and no more: «люблю», «не умею». */
const VERB_AS_ANSWER = /^(я )?(очень )?(не )?(очень )?(люблю|обожаю|боюсь|умею|снилось|хороший)$/;
const NO = /^(ну |ой |да |oh |um )?(нет|неа|no|nope|nah)( |$)/;
const YES = /^(ну |ой |oh |um )?((да|ага|угу|конечно|yes|yeah|yep|sure)( |$)|(давай|ладно|хорошо|хочу|ok|okay)$)/;

/** Yes or no, if the phrase answers a question of his and is not about something else. */
export function agreement(phrase: string, topic: TalkTopic): boolean | undefined {
  const line = wordsOf(asMeant(phrase)).filter((word) => word !== ',').join(' ');
  if (VERB_AS_ANSWER.test(line)) return !/(^| )не /.test(line);
  if (topic === 'yes' || topic === 'please') return true;
  if (isAmong(['no', 'dislike', 'denial', 'stop'], topic)) return false;
  if (isFeeling(topic) || isAmong([...REQUESTS, 'unsure', 'farewell', 'goodnight'], topic)) return undefined;
  if (NO.test(line)) return false;
  return YES.test(line) ? true : undefined;
}
