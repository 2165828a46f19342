// All that he makes of one phrase in which he has found no danger.
import type { Fact, Memories } from '../memories.ts';
import type { Pet } from '../pet.ts';
import type { Told } from '../recollection.ts';
import { isAskedOfHim, isDoubtful, isWorrying } from './doubt.ts';
import { factIn } from './facts.ts';
import { newNameIn, ownNameIn } from './naming.ts';
import { wordsOf } from './phrase.ts';
import {
  isAmong, THINGS, TROUBLES, type TalkTopic,
} from './topics.ts';
import { asMeant, mentions, understand } from './understand.ts';

export interface PhraseReading {
  topic: TalkTopic;
  /** A name that the phrase gives him. */
  newName?: string;
  /** What it tells of the child that he may remember. */
  told?: Told;
}

interface Context {
  pet: Pet;
  today: string;
  memories: Memories;
  /** He has asked a riddle. */
  isGuess: boolean;
  /** What he has asked about the child. */
  fact?: Fact;
}

/** What a request's word is about when it is not asked of him: «я люблю танцевать». */
const UNASKED: Partial<Record<TalkTopic, TalkTopic>> = {
  dance: 'music', song: 'music', jump: 'sport', spin: 'sport', oink: 'animals', wear: 'clothes', 'take-off': 'unclear', apples: 'food', ball: 'play',
};
const TOPIC_OF_FACT: Record<Fact, TalkTopic> = {
  name: 'introduction', birthday: 'birthday', pet: 'animals', food: 'meal', colour: 'colour',
};

/** A game takes him out of the room, so it starts only at a plain wish. */
function isRequest(phrase: string, topic: TalkTopic): boolean {
  if (topic !== 'apples' && topic !== 'ball') return isAskedOfHim(phrase);
  const isPlay = topic === 'ball' || mentions(phrase, '*лов*, пойма*, *игр*, собира*, корзин*, в ябло*, catch*, play, game, basket, pick, collect');
  return isPlay && (isAskedOfHim(phrase) || mentions(phrase, 'давай, хочу, lets, want, wanna, can, shall'));
}

function nameTold(phrase: string, isAsked: boolean): Told | undefined {
  const corrected = isAsked ? /^(?:нет|no),? (.+)/i.exec(phrase)?.[1] : undefined;
  const isCorrection = corrected !== undefined && /^\p{Lu}|^я |зовут/u.test(corrected);
  const value = ownNameIn(isCorrection ? corrected : phrase, isAsked);
  return value && !isWorrying(value) ? { fact: 'name', value } : undefined;
}

export function read(typed: string, {
  pet, today, memories, isGuess, fact,
}: Context): PhraseReading {
  // A name is no part of the topic: «тебя зовут Монстрик» tells of no fear.
  const naming = newNameIn(typed);
  const phrase = naming ? naming.before : asMeant(typed);
  const guess = understand(phrase, pet.name);
  const topic = isRequest(phrase, guess.topic) ? guess.topic : UNASKED[guess.topic] ?? guess.topic;
  const name = nameTold(phrase, fact === 'name');
  // So «меня зовут Соня» is not about sleep, while «меня зовут Соня, мне страшно» is about fear.
  const besideName = name && (wordsOf(phrase).length > 2 ? understand(phrase, name.value).topic : 'other');
  if (isAmong(TROUBLES, besideName ?? topic)) return { topic: besideName ?? topic };

  const told = name ?? (topic === 'memory' ? undefined : factIn(phrase, { today, memories, asked: fact }));
  const names = [pet.name, name?.value];
  const isAnswer = isGuess || (told !== undefined && told.fact === fact);
  const context = { topic, chance: guess.chance, names };
  if (isDoubtful(phrase, { ...context, isAnswer })) return { topic: 'unclear' };
  if (naming) return { topic: 'name', newName: naming.name };
  if (!told && topic === 'birthday' && mentions(phrase, 'когда (у меня|мой), when~my')) return { topic: 'memory' };
  if (!told || (!name && isAmong(isAnswer ? ['dislike'] : ['dislike', 'denial'], topic))) return { topic };
  return { told, topic: !name && isAmong(THINGS, topic) ? topic : TOPIC_OF_FACT[told.fact] };
}
