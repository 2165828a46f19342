// All that he makes of one phrase in which he has found no danger.
import type { Fact } from '../memories.ts';
import type { Pet } from '../pet.ts';
import type { Told } from '../recollection.ts';
import { isAskedOfHim, isDoubtful, isWorrying } from './doubt.ts';
import { factIn } from './facts.ts';
import { newNameIn, ownNameIn } from './naming.ts';
import {
  isAmong, isFeeling, THINGS, TROUBLES, type TalkTopic,
} from './topics.ts';
import { asMeant, mentions, understand } from './understand.ts';

export interface Reading {
  topic: TalkTopic;
  /** A name that the phrase gives him. */
  newName?: string;
  /** What it tells of the child that he may remember. */
  told?: Told;
}

interface Context {
  pet: Pet;
  today: string;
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
/** A lone word whose topic is less likely than this may be the name that he has asked for. */
const PLAIN_WORD_CHANCE = 0.8;

/** A game takes him out of the room, so it starts only at a plain wish. */
function isRequest(phrase: string, topic: TalkTopic): boolean {
  if (topic !== 'apples' && topic !== 'ball') return isAskedOfHim(phrase);
  const isPlay = topic === 'ball' || mentions(phrase, '*лов*, пойма*, *игр*, собира*, корзин*, в ябло*, catch*, play, game, basket, pick, collect');
  return isPlay && (isAskedOfHim(phrase) || mentions(phrase, 'давай, хочу, lets, want, wanna, can, shall'));
}

function nameTold(phrase: string, topic: TalkTopic, chance: number, isAsked: boolean): Told | undefined {
  const mayBeName = !isFeeling(topic) && (topic === 'introduction' || chance < PLAIN_WORD_CHANCE);
  const corrected = isAsked ? /^(?:нет|no),? (.+)/i.exec(phrase)?.[1] : undefined;
  const isCorrection = corrected !== undefined && /^\p{Lu}|^я |зовут/u.test(corrected);
  const value = isCorrection ? ownNameIn(corrected, true) : ownNameIn(phrase, isAsked && mayBeName);
  return value && !isWorrying(value) ? { fact: 'name', value } : undefined;
}

export function read(typed: string, {
  pet, today, isGuess, fact,
}: Context): Reading {
  // A name is no part of the topic: «тебя зовут Монстрик» tells of no fear.
  const naming = newNameIn(typed);
  const phrase = naming ? naming.before : asMeant(typed);
  const guess = understand(phrase, pet.name);
  const topic = isRequest(phrase, guess.topic) ? guess.topic : UNASKED[guess.topic] ?? guess.topic;
  const name = nameTold(phrase, topic, guess.chance, fact === 'name');
  // So «меня зовут Соня» is not about sleep, while «меня зовут Соня, мне страшно» is about fear.
  const besideName = name && understand(phrase, name.value).topic;
  if (isAmong(TROUBLES, besideName ?? topic)) return { topic: besideName ?? topic };

  const told = name ?? (topic === 'memory' ? undefined : factIn(phrase, today, fact));
  const names = [pet.name, name?.value];
  const isAnswer = isGuess || (told !== undefined && told.fact === fact);
  const context = { ...guess, names, isAnswer };
  if (isDoubtful(phrase, { ...context, topic })) return { topic: 'unclear' };
  if (naming) return { topic: 'name', newName: naming.name };
  if (!told || (!name && isAmong(isAnswer ? ['dislike'] : ['dislike', 'denial'], topic))) return { topic };
  return { told, topic: !name && isAmong(THINGS, topic) ? topic : TOPIC_OF_FACT[told.fact] };
}
