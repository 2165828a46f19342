// Whom the words are about: him, the child or someone else.
import { FILLER, NOT, type Clause } from './negation.ts';

const CHILD = 'я|мне|меня|мо[йяеи]|нас|i|im|ive|me|my|our';
const FAMILY = '(мам|пап|баб|дед|брат|сестр|mom|mum|dad|gran|brother|sister)\\S*';
export const SOMEONE_ELSE = `${CHILD}|${FAMILY}`;

const OTHER_PERSON = new RegExp(`^(${SOMEONE_ELSE})$`);
const HIM = / (ты|теб[яе]|тво\S+|(хрю|свин|порос|pig|khr)\S*|you|youre|your) /;
const NO_SUBJECT = new RegExp(`^( (${NOT}|${FILLER}))* $`);
const CHILD_IS = new RegExp(` (я|мне|im|i am|i( dont| do not)? (feel|look))( (${NOT}|${FILLER}))* $`);

/** Whether the next word says what the child is or feels: «мне так…», "I am not…". */
export const describesChild = (before: string): boolean => CHILD_IS.test(before);

/** A bare «не смешной» is said to him. */
export function personOf(clause: Clause): 'him' | 'child' | 'other' {
  if (describesChild(clause[0])) return 'child';
  return HIM.test(clause.join('')) || NO_SUBJECT.test(clause[0]) ? 'him' : 'other';
}

/**
 * The words without the question to him whose cue stands at these places. Its clause goes too,
 * up to a change of person: the dark in «ты боишься темноты?» is no fear of the child's.
 */
export function withoutQuestion(words: string[], [start, end]: [number, number]): string[] {
  const [before, after] = [words.slice(0, start), words.slice(end + 1)];
  // «Как дела» is whole as it is, and a recogniser puts no comma after it.
  if (/^(как|how)/.test(words[start])) return [...before, ',', ...after];
  const opening = before.lastIndexOf(',') + 1;
  const isOthers = before.slice(opening).some((word) => OTHER_PERSON.test(word));
  const next = after.findIndex((word, place) => (
    OTHER_PERSON.test(word) || (word === ',' && !/^(когда|если|when|if)$/.test(after[place + 1]))
  ));
  return [...isOthers ? before : before.slice(0, opening), ',', ...next < 0 ? [] : after.slice(next)];
}
