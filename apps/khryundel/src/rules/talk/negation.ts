// Which words of a phrase are denied.

const NOT = /^(не|ни|нельзя|ничуть|нисколько|not|no|never|aint|cant|cannot|wont|(do|does|did|is|are|was|were|have|has|should|would)nt)$/;
/** A negation reaches over these: «не очень умный», "don't want to play". */
const FILLER = /^(очень|так|так(ой|ая)|особо|совсем|сильно|слишком|уж|и|был[аои]?|буд(у|ет|ем)|капельки|надо|нужно|хочу|хочется|very|so|that|too|really|at|all|an?|the|my|bit|even|feel|feeling|be|been|get|have|more|want|to)$/;
/** Polite requests, and a "no" that answers something else. */
const ONLY_LOOKS_LIKE_ONE = /^(не (мог|можешь|хочешь)|(cant|wont|dont|arent) (you|wait)|no (i|im|you|youre|its|my|tell|lets|one|cap))$/;
/** Russian may put it last: «танцевать не надо», «умный ты не очень». */
const AT_THE_END = /(^| )не (надо|нужно|очень|хочу|было|будет)$/;

/** The places of the denied words, in a list from `wordsOf`. */
export function deniedPlaces(words: readonly string[]): Set<number> {
  const places = new Set<number>();
  let clauseStart = 0;
  let isDenying = false;
  [...words, ','].forEach((word, place) => {
    if (word === ',') {
      const clause = words.slice(clauseStart, place);
      if (AT_THE_END.test(clause.join(' '))) clause.slice(0, -2).forEach((_, at) => places.add(clauseStart + at));
      [clauseStart, isDenying] = [place + 1, false];
    } else if (NOT.test(word)) {
      isDenying = !ONLY_LOOKS_LIKE_ONE.test(`${word} ${words[place + 1]}`);
    } else if (isDenying) {
      places.add(place);
      isDenying = FILLER.test(word);
    }
  });
  return places;
}
