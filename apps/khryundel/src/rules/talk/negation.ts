// Whether a cue is denied. A negation reaches no further than its own clause.

export const NOT = 'не|ни|нет|нету|никогда|нельзя|ничуть|нисколько|not|no|never|hardly|aint|cant|cannot|wont|(do|does|did|is|are|was|were|have|has|should|would)nt';
const FILLER = 'очень|так|такой|такая|особо|совсем|сильно|слишком|уж|и|был[аои]?|буд(у|ет)|капельки|капли|very|so|that|too|really|at|all|a|bit|even|feel|feeling|be|been|get|have|had|longer|more';
const VERB = 'надо|нужно|хочу|хочется|стоит|смей|будем|идет|назовешь|сегодня|сейчас|больше';

const ANYWHERE = new RegExp(` (${NOT}) `);
const JUST_BEFORE = new RegExp(` (${NOT})( (${FILLER}))* $`);
const JUST_AFTER = /^ не (был[аои]?|будет) /;
/** Russian may put it last: «танцевать не надо», «умный ты не очень». */
const AT_THE_END = new RegExp(` (${NOT})( (${FILLER}|${VERB}))* $`);
/** Polite requests, and a «нет» that answers something else. */
const ONLY_LOOKS_LIKE_ONE = / (не (мог бы|можешь|хочешь|забудь)|почему( бы| ты)? не|или нет|or not|why (dont|wont|not)|(cant|wont|dont|arent) you|cant wait)(?= )|^ (нет|no(?= (i|im|you|youre|its|my|tell|lets) ))(?= )/g;
const ORDER_TO_STOP = / (хватит|перестань|прекрати|stop|quit|enough) /;
const CLAUSE_END = /(?<! уж| так| такой| такая| очень| то) (?:,|и|а|но|зато|потому|когда|если|and|but|because|when|if)(?= )/;

/** The outer parts begin and end with a space. */
export type Clause = [before: string, cue: string, after: string];

/** The clause of a cue that was found in these words, joined without their commas. */
export function clauseOf(words: string[], cue: RegExpExecArray): Clause {
  const first = cue.input.slice(0, cue.index).split(' ').length - 1;
  const places = words.flatMap((word, place) => (word === ',' ? [] : [place]));
  const [start, end] = [places[first], places[first + cue[0].split(' ').length - 1]];
  const parts = (some: string[]): string[] => ['', ...some, ''].join(' ').split(CLAUSE_END);
  const after = parts(words.slice(end + 1))[0];
  return [parts(words.slice(0, start)).at(-1) ?? ' ', cue[0], `${after.trimEnd()} `];
}

const meant = (words: string): string => words.replace(ONLY_LOOKS_LIKE_ONE, '');

export const denies = ([before, , after]: Clause): boolean => (
  ANYWHERE.test(meant(before)) || AT_THE_END.test(meant(` …${after}`))
);

/** Only a «не» right beside a feeling denies it: «мне страшно не могу уснуть» is still fear. */
export const deniesFeeling = ([before, , after]: Clause): boolean => (
  JUST_BEFORE.test(meant(before)) || JUST_AFTER.test(after)
);

export const ordersToStop = (clause: Clause): boolean => ORDER_TO_STOP.test(clause.join(''));
