// What he answers, given what was said before. A reply is worded later, in the language on show.
import type { Keepsakes } from '../keepsakes.ts';
import { FACTS, type Fact, type Memories } from '../memories.ts';
import { MINUTE, type Pet } from '../pet.ts';
import { isBirthday, toldIn, type Told } from '../recollection.ts';
import {
  DANGER_PATTERNS, dangerIn, isAboutTelling, type Danger,
} from './danger.ts';
import { factAskedIn } from './facts.ts';
import { aboutOwnThings } from './own-things.ts';
import { wordsOf } from './phrase.ts';
import { read, type PhraseReading } from './reading.ts';
import {
  OFFERS, subjectOf, type Offer, type Reply, type Script,
} from './repertoire.ts';
import { EVERYDAY } from './spelling.ts';
import { sumIn } from './sums.ts';
import {
  invitesQuestion, isAmong, isFeeling, REQUESTS, type TalkTopic,
} from './topics.ts';
import { agreement, mentions } from './understand.ts';

/** All that an answer may depend on, besides the talk itself. */
export interface Situation {
  pet: Pet;
  script: Script;
  kept: Keepsakes;
  memories: Memories;
  today: string;
}

/** What he waits to hear. */
type Awaited =
  | { kind: 'riddle'; index: number; missed: boolean }
  | { kind: 'question'; index: number }
  | { kind: 'offer'; offer: Offer }
  | { kind: 'name'; name: string }
  | { kind: 'fact'; fact: Fact }
  | { kind: 'check'; told: Told };

export interface Conversation {
  reply: (phrase: string, situation: Situation) => Reply;
  /** Three phrases that fit now. */
  suggestions: () => (script: Script) => string[];
  awaitsAnswer: () => boolean;
  /** Forgets what he asked, when nobody is likely to remember it. */
  dropQuestion: () => void;
}

/** The patterns that a phrase is tried against. Each is slow the first time, as it compiles. */
export const PATTERNS = [...DANGER_PATTERNS, EVERYDAY];

const PHRASES_BETWEEN_QUESTIONS = 3;

/** After danger he stays gentle until the child has said nothing for this long. */
const GENTLE_MS = 5 * MINUTE;
/** While he is gentle, only these get their usual answers. */
const CHANGES_OF_SUBJECT: TalkTopic[] = [...REQUESTS, 'greeting', 'how-are-you', 'name', 'age', 'doing', 'sums'];
/** After these he asks the child's name, if he has never known it. */
const MEETINGS: TalkTopic[] = ['greeting', 'name', 'introduction', 'friendship'];

const nth = <Item>(items: readonly Item[], index: number): Item => items[index % items.length];

const filled = (line: string, answer: string): string => line.replace('{answer}', () => answer);

/** `start` is where he begins in his riddles, jokes, tales and questions, so that visits differ. */
export function createConversation(start: number): Conversation {
  const uses = new Map<string, number>();
  const factsAsked = new Set<Fact>();
  let awaited: Awaited | undefined;
  let lastRequest: TalkTopic | undefined;
  let phrases = 0;
  let sinceQuestion = 0;
  /** Set while he is gentle. `danger` lasts until the child changes the subject. */
  let concern: { danger?: Danger; until: number } | undefined;

  /** Every list is gone through in turn, so no line comes twice in a row. */
  function next(list: string): number {
    const count = uses.get(list) ?? 0;
    uses.set(list, count + 1);
    return count;
  }

  function remark(topic: TalkTopic, list: 'right' | 'wrong' | 'solution' | 'sum' | 'hello', answer: (script: Script) => string): Reply {
    const turn = next(list);
    return { topic, parts: (script) => [filled(nth(script[list], turn), answer(script))] };
  }

  function askFor(fact: Fact): (script: Script) => string[] {
    factsAsked.add(fact);
    awaited = { kind: 'fact', fact };
    return ({ memory }) => [memory.ask[fact]];
  }

  /** He asks the child's name and one more thing in a visit, and never for what was erased. */
  function questionAfter(topic: TalkTopic, memories: Memories): (script: Script) => string[] {
    const unknown = FACTS.filter((fact) => !memories[fact] && !factsAsked.has(fact));
    if (!concern && unknown[0] === 'name' && isAmong(MEETINGS, topic)) return askFor('name');
    const isTime = !concern && sinceQuestion >= PHRASES_BETWEEN_QUESTIONS;
    if (!isTime || !invitesQuestion(topic)) return () => [];
    const turn = next('question');
    if (turn === 0 && unknown.length > 0) return askFor(unknown[0] === 'name' ? 'name' : nth(unknown, start));
    awaited = { kind: 'question', index: start + turn };
    return ({ questions }) => [nth(questions, start + turn).ask];
  }

  /** What follows his first words: the thing asked for, an offer, or a question of his own. */
  function sequel(topic: TalkTopic, memories: Memories): (script: Script) => string[] {
    const index = start + next(`${topic} number`);
    switch (topic) {
      case 'riddle':
        awaited = { kind: 'riddle', index, missed: false };
        return ({ riddles }) => [nth(riddles, index).ask];
      case 'joke': return ({ jokes }) => [nth(jokes, index)];
      case 'tale': return ({ tales }) => nth(tales, index);
      case 'song': return ({ song }) => song;
      case 'bored': case 'more': {
        const offer = nth(OFFERS, next('offer'));
        awaited = { kind: 'offer', offer };
        return ({ offers }) => [offers[offer]];
      }
      default: return questionAfter(topic, memories);
    }
  }

  function speakOn(topic: TalkTopic, { pet, memories }: Situation): Reply {
    const subject = subjectOf(topic, pet);
    const turn = next(subject);
    const rest = sequel(topic, memories);
    if (isAmong(REQUESTS, topic)) lastRequest = topic;
    return {
      topic,
      parts(script) {
        const opening = nth(script.replies[subject], turn);
        const [first, ...others] = rest(script);
        return [first ? `${opening}\n${first}` : opening, ...others];
      },
    };
  }

  function judgeGuess(riddle: Awaited & { kind: 'riddle' }, phrase: string, topic: TalkTopic, script: Script): Reply | undefined {
    const answer = ({ riddles }: Script) => nth(riddles, riddle.index).options[0].toLowerCase();
    if (mentions(phrase, nth(script.riddles, riddle.index).cues)) return remark('success', 'right', answer);
    const isOption = nth(script.riddles, riddle.index).options
      .some((option) => wordsOf(phrase).includes(wordsOf(option).at(-1) ?? ''));
    const changesSubject = isFeeling(topic) || isAmong([...REQUESTS, 'more', 'stop', 'farewell', 'goodnight', 'how-are-you', 'greeting', 'love', 'find', 'record'], topic);
    if (changesSubject && !isOption) return undefined;
    if (riddle.missed || (!isOption && isAmong(['unsure', 'no', 'why', 'confused'], topic))) return remark('unsure', 'solution', answer);
    awaited = { ...riddle, missed: true };
    return remark('no', 'wrong', answer);
  }

  function takeAnswer(asked: Exclude<Awaited, { kind: 'riddle' }>, agrees: boolean, situation: Situation): Reply {
    switch (asked.kind) {
      case 'question':
        return { topic: 'yes', parts: ({ questions }) => [nth(questions, asked.index)[agrees ? 'yes' : 'no']] };
      case 'check':
        if (agrees) {
          return {
            topic: 'yes', told: [asked.told], remembers: true, parts: ({ memory }) => [memory.stored],
          };
        }
        awaited = { kind: 'fact', fact: asked.told.fact };
        return { topic: 'no', parts: ({ memory }) => [memory.misheard] };
      case 'fact':
        if (agrees) awaited = asked;
        return { topic: agrees ? 'yes' : 'no', parts: ({ memory }) => [agrees ? memory.goOn : memory.skipped] };
      default:
        if (!agrees) return speakOn('no', situation);
        return asked.kind === 'offer' ? speakOn(asked.offer, situation) : { ...speakOn('called', situation), newName: asked.name };
    }
  }

  /** He checks what he has heard, unless he knows it already. */
  function check(told: Told, topic: TalkTopic, memories: Memories): Reply {
    factsAsked.add(told.fact);
    const isKnown = memories[told.fact]?.value === told.value;
    if (!isKnown) awaited = { kind: 'check', told };
    const parts = ({ memory }: Script) => [isKnown ? memory.recalled : memory.check[told.fact]];
    return { topic, told: [told], parts };
  }

  function recall(phrase: string, memories: Memories): Reply {
    const fact = factAskedIn(phrase);
    const told = toldIn(memories).filter((each) => !fact || each.fact === fact);
    if (told.length > 0) return { topic: 'memory', told, parts: ({ memory }) => told.map(() => memory.recalled) };
    const question = askFor(fact ?? 'name');
    return { topic: 'memory', parts: (script) => [`${script.memory.unknown}\n${question(script)[0]}`] };
  }

  /** A supportive reply replaces the help on screen, so it repeats whom to call. */
  function support(phrase: string): Reply {
    const danger = concern?.danger;
    const turn = next('support');
    const line = (script: Script) => nth(
      isAboutTelling(phrase) ? script.telling : script.replies.support,
      turn,
    );
    if (!danger) return { topic: 'support', parts: (script) => [line(script)] };
    return { topic: 'support', help: true, parts: (script) => [`${line(script)} ${script.help[danger].call}`] };
  }

  /** The reply to a phrase that answers no question of his. */
  function replyOn(
    { topic, newName, told }: PhraseReading,
    phrase: string,
    situation: Situation,
  ): Reply {
    const { memories } = situation;
    if (newName) {
      awaited = { kind: 'name', name: newName };
      return { topic, parts: ({ rename }) => [filled(rename, newName)] };
    }
    const birthday = memories.birthday?.value ?? '';
    const mayCongratulate = told ? told.value === birthday : topic === 'greeting' && !concern;
    if (mayCongratulate && isBirthday(birthday, situation.today)) {
      return { topic, parts: ({ memory }) => [memory.congratulation] };
    }
    if (told) return check(told, topic, memories);
    const sum = isFeeling(topic) ? undefined : sumIn(phrase);
    if (sum !== undefined) return remark('sums', 'sum', () => String(sum));
    if (topic === 'memory') return recall(phrase, memories);
    const child = memories.name?.value;
    if (topic === 'greeting' && child) return remark(topic, 'hello', () => child);
    return aboutOwnThings(topic, phrase, situation)
      ?? speakOn(topic === 'more' ? lastRequest ?? topic : topic, situation);
  }

  function answerTo(phrase: string, situation: Situation, asked?: Awaited): Reply {
    const isGuess = asked?.kind === 'riddle';
    // «Нет, Даша» corrects what he has heard.
    const fact = asked?.kind === 'check' ? asked.told.fact : asked?.kind === 'fact' && asked.fact;
    const reading = read(phrase, { ...situation, isGuess, fact: fact || undefined });
    const { topic } = reading;
    if (concern) {
      // He asks nothing until the subject has changed, so an answer to him keeps to the new one.
      const isAnswer = isGuess || (asked !== undefined && agreement(phrase, topic) !== undefined);
      const goesOn = isAnswer ? !isFeeling(topic) : topic === 'more' && !concern.danger;
      const changesSubject = goesOn || isAmong(CHANGES_OF_SUBJECT, topic);
      if (topic === 'unclear' || !changesSubject) return support(phrase);
      concern.danger = undefined;
    }
    if (topic === 'unclear') return speakOn(topic, situation);
    if (asked?.kind === 'riddle') {
      const verdict = judgeGuess(asked, phrase, topic, situation.script);
      if (verdict) return verdict;
    } else if (asked) {
      // To say the same again is a yes, and to say something else is neither.
      const told = fact ? reading.told : undefined;
      const isRepeat = asked.kind === 'check' && asked.told.value === told?.value;
      const agrees = told ? isRepeat || undefined : agreement(phrase, topic);
      if (agrees !== undefined) return takeAnswer(asked, agrees, situation);
    }
    return replyOn(reading, phrase, situation);
  }

  return {
    reply(phrase, situation) {
      phrases += 1;
      sinceQuestion = awaited ? 0 : sinceQuestion + 1;
      const asked = awaited;
      awaited = undefined;
      const danger = dangerIn(phrase);
      const { age } = situation.pet;
      const isGentle = danger !== undefined || (concern !== undefined && age < concern.until);
      const until = age + GENTLE_MS;
      concern = isGentle ? { danger: danger ?? concern?.danger, until } : undefined;
      if (!danger) return answerTo(phrase, situation, asked);
      return {
        topic: 'harm', help: true, danger, parts: ({ help }) => [`${help[danger].advice} ${help[danger].call}`],
      };
    },
    suggestions() {
      const [asked, turn] = [awaited, phrases];
      if (!asked && concern) return ({ calmStarters }) => calmStarters;
      if (!asked || asked.kind === 'fact') return ({ starters }) => starters.map((list) => nth(list, turn));
      if (asked.kind !== 'riddle') return ({ choices }) => choices;
      return ({ riddles }) => [...nth(riddles, asked.index).options].sort();
    },
    awaitsAnswer: () => awaited !== undefined,
    dropQuestion() { awaited = undefined; },
  };
}
