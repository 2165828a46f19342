// What he answers, given what was said before. A reply is worded later, in the language on show.
import { MINUTE, type Pet } from '../pet.ts';
import {
  DANGER_PATTERNS, dangerIn, isAboutTelling, type Danger,
} from './danger.ts';
import { isAskedOfHim, isDoubtful } from './doubt.ts';
import { newNameIn, ownNameIn } from './names.ts';
import {
  OFFERS, subjectOf, type Offer, type Repertoire, type Subject,
} from './repertoire.ts';
import { EVERYDAY } from './spelling.ts';
import { sumIn } from './sums.ts';
import {
  invitesQuestion, isAmong, isFeeling, REQUESTS, TROUBLES, type TalkTopic,
} from './topics.ts';
import {
  agreement, BY_EAR, mentions, SPELLED, topicOf,
} from './understand.ts';

export interface Script extends Repertoire { replies: Record<Subject, string[]> }

export interface Reply {
  topic: TalkTopic;
  /** What he says, bubble by bubble. */
  parts: (script: Script) => string[];
  /** The name that he has just been given. */
  newName?: string;
  /** An answer to danger. It has exactly one part, and he awaits no answer after it. */
  help?: true;
}

/** What he waits to hear. */
type Awaited =
  | { kind: 'riddle'; index: number; missed: boolean }
  | { kind: 'question'; index: number }
  | { kind: 'offer'; offer: Offer }
  | { kind: 'name'; name: string };

export interface Conversation {
  reply: (phrase: string, pet: Pet, script: Script) => Reply;
  /** Three phrases that fit now. */
  suggestions: () => (script: Script) => string[];
  awaitsAnswer: () => boolean;
  /** Forgets what he asked, when nobody is likely to remember it. */
  dropQuestion: () => void;
}

/** The patterns that a phrase is tried against. Each is slow the first time, as it compiles. */
export const PATTERNS = [...DANGER_PATTERNS, EVERYDAY, ...SPELLED.values(), ...BY_EAR.values()];

const PHRASES_BETWEEN_QUESTIONS = 3;

/** After danger he stays gentle until the child has said nothing for this long. */
const GENTLE_MS = 5 * MINUTE;
/** While he is gentle, only these get their usual answers. */
const CHANGES_OF_SUBJECT: TalkTopic[] = [...REQUESTS, 'greeting', 'how-are-you', 'name', 'age', 'doing', 'sums'];

/** What a trick's word is about when he is not asked for the trick: «я люблю танцевать». */
const UNASKED: Partial<Record<TalkTopic, TalkTopic>> = {
  dance: 'music', song: 'music', jump: 'sport', spin: 'sport', oink: 'animals',
};

const nth = <Item>(items: readonly Item[], index: number): Item => items[index % items.length];

const filled = (line: string, answer: string): string => line.replace('{answer}', () => answer);

/** `start` is where he begins in his riddles, jokes, tales and questions, so that visits differ. */
export function createConversation(start: number): Conversation {
  const uses = new Map<string, number>();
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

  function remark(topic: TalkTopic, list: 'right' | 'wrong' | 'solution' | 'sum' | 'met', answer: (script: Script) => string): Reply {
    const turn = next(list);
    return { topic, parts: (script) => [filled(nth(script[list], turn), answer(script))] };
  }

  /** What follows his first words: the thing asked for, an offer, or a question of his own. */
  function sequel(topic: TalkTopic): (script: Script) => string[] {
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
      default: {
        const isTime = !concern && sinceQuestion >= PHRASES_BETWEEN_QUESTIONS;
        if (!isTime || !invitesQuestion(topic)) return () => [];
        const asked = start + next('question');
        awaited = { kind: 'question', index: asked };
        return ({ questions }) => [nth(questions, asked).ask];
      }
    }
  }

  function speakOn(topic: TalkTopic, pet: Pet): Reply {
    const subject = subjectOf(topic, pet);
    const turn = next(subject);
    const rest = sequel(topic);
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
    const changesSubject = isFeeling(topic) || isAmong([...REQUESTS, 'more', 'stop', 'farewell', 'goodnight', 'how-are-you', 'greeting', 'love'], topic);
    if (changesSubject) return undefined;
    if (riddle.missed || isAmong(['unsure', 'no', 'why'], topic)) return remark('unsure', 'solution', answer);
    awaited = { ...riddle, missed: true };
    return remark('no', 'wrong', answer);
  }

  function takeAnswer(asked: Exclude<Awaited, { kind: 'riddle' }>, agrees: boolean, pet: Pet): Reply {
    if (asked.kind === 'question') {
      return { topic: 'yes', parts: ({ questions }) => [nth(questions, asked.index)[agrees ? 'yes' : 'no']] };
    }
    if (!agrees) return speakOn('no', pet);
    return asked.kind === 'offer' ? speakOn(asked.offer, pet) : { ...speakOn('called', pet), newName: asked.name };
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

  function answerTo(phrase: string, pet: Pet, script: Script, asked?: Awaited): Reply {
    const cued = topicOf(phrase, pet.name);
    const topic = isAskedOfHim(phrase) ? cued : UNASKED[cued] ?? cued;
    const [name, child, sum] = [newNameIn(phrase), ownNameIn(phrase), sumIn(phrase)];
    const isGuess = asked?.kind === 'riddle';
    const doubtful = !isAmong(TROUBLES, topic)
      && isDoubtful(phrase, { topic, names: [pet.name, name, child], isGuess });
    if (concern) {
      const changesSubject = isAmong(CHANGES_OF_SUBJECT, topic) || (isGuess && !isFeeling(topic));
      if (doubtful || !changesSubject) return support(phrase);
      concern.danger = undefined;
    }
    if (doubtful) return speakOn('unclear', pet);
    if (asked?.kind === 'riddle') {
      const verdict = judgeGuess(asked, phrase, topic, script);
      if (verdict) return verdict;
    } else if (asked) {
      const agrees = agreement(phrase, topic);
      if (agrees !== undefined) return takeAnswer(asked, agrees, pet);
    }
    if (isFeeling(topic)) return speakOn(topic, pet);
    if (name) {
      awaited = { kind: 'name', name };
      return { topic: 'name', parts: ({ rename }) => [filled(rename, name)] };
    }
    if (child) return remark('introduction', 'met', () => child);
    if (sum !== undefined) return remark('sums', 'sum', () => String(sum));
    return speakOn(topic === 'more' ? lastRequest ?? topic : topic, pet);
  }

  return {
    reply(phrase, pet, script) {
      phrases += 1;
      sinceQuestion = awaited ? 0 : sinceQuestion + 1;
      const asked = awaited;
      awaited = undefined;
      const danger = dangerIn(phrase);
      const isGentle = danger !== undefined || (concern !== undefined && pet.age < concern.until);
      concern = isGentle
        ? { danger: danger ?? concern?.danger, until: pet.age + GENTLE_MS }
        : undefined;
      if (!danger) return answerTo(phrase, pet, script, asked);
      return { topic: 'harm', help: true, parts: ({ help }) => [`${help[danger].advice} ${help[danger].call}`] };
    },
    suggestions() {
      const [asked, turn] = [awaited, phrases];
      if (!asked && concern) return ({ calmStarters }) => calmStarters;
      if (!asked) return ({ starters }) => starters.map((list) => nth(list, turn));
      if (asked.kind !== 'riddle') return ({ choices }) => choices;
      return ({ riddles }) => [...nth(riddles, asked.index).options].sort();
    },
    awaitsAnswer: () => awaited !== undefined,
    dropQuestion() { awaited = undefined; },
  };
}
