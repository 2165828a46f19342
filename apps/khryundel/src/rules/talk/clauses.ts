// The clause in which a cue stands: whether it denies the cue, and whom it is about.
import { placesOf } from './phrase.ts';

export const NOT = 'не|ни|нет|нету|никогда|нельзя|ничуть|нисколько|not|no|never|hardly|aint|cant|cannot|wont|(do|does|did|is|are|was|were|have|has|should|would)nt';
const FILLER = 'очень|так|такой|такая|особо|совсем|сильно|слишком|уж|и|был[аои]?|буд(у|ет)|капельки|капли|very|so|that|too|really|at|all|a|bit|even|feel|feeling|be|been|get|have|had|longer|more';
const VERB = 'надо|нужно|хочу|хочется|стоит|смей|будем|идет|назовешь|сегодня|сейчас|больше';

const ANYWHERE = new RegExp(` (${NOT}) `);
const JUST_BEFORE = new RegExp(` (${NOT})( (${FILLER}))* $`);
const JUST_AFTER = /^ не (был[аои]?|будет) /;
/** Russian may put it last: «танцевать не надо», «умный ты не очень». */
const AT_THE_END = new RegExp(` (${NOT})( (${FILLER}|${VERB}))* $`);
/** Polite requests, what does not stop, and a «нет» that answers something else. */
const ONLY_LOOKS_LIKE_ONE = / (не (мог бы|можешь|хочешь|забудь)|почему( бы| ты)? не|или нет|or not|why (dont|wont|not)|(cant|wont|dont|arent) you|cant wait|не (могу )?(переста|прекра)\S+|(cant|cannot|wont|dont|doesnt|not|never) stop)(?= )|^ (нет|no(?= (i|im|you|youre|its|my|tell|lets) ))(?= )/g;
const ORDER_TO_STOP = / (хватит|перестань|прекрати|stop|quit|enough) /;
const CLAUSE_END = /(?<! уж| так| такой| такая| очень| то) (?:,|и|а|но|зато|потому|когда|если|and|but|because|when|if)(?= )/;

/** The outer parts begin and end with a space. */
export type Clause = [before: string, cue: string, after: string];

/** The clause of a cue that was found in the line of these words. */
export function clauseOf(words: string[], cue: RegExpExecArray): Clause {
  const [start, end] = placesOf(words, cue);
  const parts = (some: string[]): string[] => ['', ...some, ''].join(' ').split(CLAUSE_END);
  const after = parts(words.slice(end + 1))[0];
  return [parts(words.slice(0, start)).at(-1) ?? ' ', cue[0].replaceAll('\t', ' '), `${after.trimEnd()} `];
}

const meant = (words: string): string => words.replace(ONLY_LOOKS_LIKE_ONE, '');

/** «Никогда не было так страшно» has a negation, but states the feeling at its strongest. */
const NEVER_SO = [
  / (никогда|еще не|never) (?!.* что )/,
  / (так|так(ой|ая|ого|им)|настолько|so|this|such|more) /,
  / (\S+л[аио]?(с[ья])?|been|felt|was|had|seen|hurt) /,
];
const isUtmost = (clause: Clause): boolean => NEVER_SO.every((sign) => sign.test(clause.join('')));

export const denies = (clause: Clause): boolean => !isUtmost(clause) && (
  ANYWHERE.test(meant(clause[0])) || AT_THE_END.test(meant(` …${clause[2]}`))
);

/** Only a «не» right beside a feeling denies it: «мне страшно не могу уснуть» is still fear. */
export const deniesFeeling = (clause: Clause): boolean => !isUtmost(clause) && (
  JUST_BEFORE.test(meant(clause[0])) || JUST_AFTER.test(clause[2])
);

export const ordersToStop = (clause: Clause): boolean => ORDER_TO_STOP.test(meant(clause.join('')));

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
