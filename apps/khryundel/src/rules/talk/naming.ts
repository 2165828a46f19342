// Finds a name that a phrase gives: a new one for him, or the child's first name.
import { tidyName } from './names.ts';
import { wordsOf } from './phrase.ts';
import { isEveryday, isFunctionWord, isTimeWord } from './spelling.ts';
import { topicsOfWord } from './topic-model.ts';
import { isAmong, isFeeling, REQUESTS } from './topics.ts';
import { understand } from './understand.ts';

const capitalised = (name: string): string => tidyName(
  (name === name.toUpperCase() ? name.toLowerCase() : name).replace(/(^| )./gu, (first) => first.toUpperCase()),
);

/** Names that end as if they were in the instrumental case. */
const NOT_INSTRUMENTAL = /^(андрей|сергей|алексей|матвей|тимофей|елисей|гордей|воробей|кощей|бармалей|соловей|муравей|(супер)?герой|ковбой|арт[её]м|гром|гном|том|рой|ной|джой|грей)$/i;
/** The first ending that fits turns «Борькой» into «Борька», and «Пушком» into «Пушок». */
const NOMINATIVE: [ending: RegExp, replacement: string][] = [
  [/(?<=[жшчщц])ей$|ой$/, 'а'],
  [/[её]й$/, 'я'],
  [/(?<=ыш)ком$/, 'ко'],
  [/(?<=еш)ком$/, 'ек'],
  [/ьком$/, 'ёк'],
  [/(?<=[жшчнбтпзс])ком$/, 'ок'],
  [/(?<=[аеи])ем$/, 'й'],
  [/(?<=[лрн])[её]м$/, 'ь'],
  [/(?<=[жшчщц])ем$|ом$/, ''],
  [/ым$/, 'ый'],
  [/(?<=..[жшчкгх])им$/, 'ий'],
];

function nominative(word: string): string {
  const rule = NOMINATIVE.find(([ending]) => ending.test(word));
  return rule && !NOT_INSTRUMENTAL.test(word) ? word.replace(...rule) : word;
}

/** «Как», "later" and "back" name nobody, even with a capital. */
const canBeName = (word: string): boolean => /^(april|june|may|will)$/i.test(word)
  || !wordsOf(word).some((each) => isFunctionWord(each) || isTimeWord(each));

const isCapitalised = (word: string): boolean => /^\p{Lu}\p{Ll}/u.test(word);

/** «Теперь ты сытый» and «теперь ты танцуй» are no names, but «теперь ты кнопка» is one. */
const isDescription = (word: string): boolean => wordsOf(word).some((each) => isEveryday(each)
  || /([ыи]й|ая|[еи]шь|ть|[ауо]й|[аеи]л|ing|ed)$/.test(each)
  || topicsOfWord(each).slice(0, 1).some((topic) => isFeeling(topic)
    || isAmong([...REQUESTS, 'praise', 'scolding', 'friendship', 'happy', 'real', 'food'], topic)));

const NAME = String.raw`[\s,:—–-]+["«“']?([\p{L}\d-]+(?: [\p{L}\d-]+)?)["»”']?(?:,? (?:ладно|хорошо|ок|ok|okay|now|from now on))?[^\p{L}\d]*$`;
const naming = (opening: string): RegExp => new RegExp(
  `(?<!(?:^| )(?:как|почему|зачем|не|what|why|not|never|don['’]?t|won['’]?t) .*)(?<=^|[ ,])(?:${opening})${NAME}`,
  'iu',
);
const CALLING = '(?:назов(?:у|[её]м)|назвала?|называю|зову|(?:буд(?:у|ем|ут)|хочу|можно|давай) (?:звать|называть|назвать))';
/** After some openings the name is in the instrumental case, and after some any word may follow. */
const NAMINGS = [
  { pattern: naming(`${CALLING} тебя|тебя (?:теперь )?(?:${CALLING}|зовут|звать)(?: теперь)?|(?:буду|будем) тебя (?:звать|называть)|будешь (?:зваться|называться)`), isPlain: true },
  { pattern: naming("(?:call|calling|name|naming|rename) you|your new name is|you(?: are|['’]?re) (?:now )?called|(?:change|changing) your name to|тво[её] (?:новое имя|имя теперь)|теперь тво[её] имя"), isPlain: true },
  { pattern: naming("тво[её] имя(?: будет)?|(?:теперь|отныне) ты(?: будешь)?|ты теперь(?: будешь)?|(?:давай|пусть) ты будешь|your name(?: is|['’]s| will be)(?: now)?|(?:now|now on,?) you(?: are|['’]?re)|you(?: are|['’]?re) now"), isPlain: false },
  { pattern: naming('(?:ты )?будешь(?: теперь| у меня)?(?= \\S+[ое][йм][^\\p{L}]*$)'), isPlain: false },
];

/** The name that the phrase would give him, and what it says before that. */
export function newNameIn(phrase: string): { name: string; before: string } | undefined {
  for (const { pattern, isPlain } of NAMINGS) {
    const found = pattern.exec(phrase);
    const typed = found?.[1].replace(/ (now|ладно|хорошо|ok|okay)$/i, '').split(' ') ?? [];
    const words = typed.map((word) => nominative(word.toLowerCase()));
    const isName = typed.every((word, at) => (/^mrs?$/i.test(word) || canBeName(word))
      && (isPlain || isCapitalised(word) || !isDescription(words[at])));
    if (found && isName) return { name: capitalised(words.join(' ')), before: phrase.slice(0, found.index) };
  }
  return undefined;
}

const SURNAME = /^(.{2,}([оеё]ва?|[кхшьц]ина?|[сц]к(ий|ая)|енко|[чшн][ую]к|швили|дзе|[ое]вич|[ое]вна))$/i;
/** A lone word may be a name, unless it is longer than this or so likely to be about something. */
const LONGEST_BARE_NAME = 12;
const PLAIN_WORD_CHANCE = 0.8;
const TITLE = /^(mrs?|ms|miss|mister|doctor|dr)$/i;
const INTRODUCTION = /(?<!(?:как|what) .*)(?<=^|[ ,])(?:меня зовут|меня звать|зовут меня|мо[её] имя|(?:зови|называй) меня|my name is|my name['’]?s|i(?:['’]?m| am) called|(?<!(?:n['’]?t|not|they|kids|he|she) )call me)[ ,:—–-]+(.*)/iu;
/** Only a capital, or his question, tells «я Тимофей» from «я прыгаю». */
const BARE = /^(?:(?:привет|здравствуй|hi|hello|hey)[,!]? )?(?:а |and )?(я|меня|это|i['’]?m|i am|it['’]?s)?[ ,—–-]*([\p{L} -]+?)(?:,? (?:а тебя|and you))?[^\p{L}\d]*$/iu;

/** The first name among the first words. A surname is passed over, and never given. */
function firstNameIn(text: string): string | undefined {
  const words = /^[\p{L} -]*/u.exec(text)?.[0].trim().split(' ') ?? [];
  const name = words.slice(0, 2).find((word) => !SURNAME.test(word));
  const isName = name && /^\p{L}[\p{L}-]{1,19}$/u.test(name) && canBeName(name) && !TITLE.test(name);
  return isName ? capitalised(name) : undefined;
}

/** The first name by which the child introduces themselves, or answers his question. */
export function ownNameIn(phrase: string, isAsked: boolean): string | undefined {
  const introduced = INTRODUCTION.exec(phrase)?.[1];
  if (introduced) {
    // «Меня зовут гулять» is no introduction.
    return /^[а-яё]+(ть|ться)(?!\p{L})|^домой/u.test(introduced) ? undefined : firstNameIn(introduced);
  }
  const [, opening = '', rest] = BARE.exec(phrase) ?? [];
  if (!rest) return undefined;
  const words = rest.split(' ');
  const isInCapitals = words.every(isCapitalised);
  const isOneName = words.length === 1
    || (words.length === 2 && (isInCapitals || words.some((word) => SURNAME.test(word))));
  const isMeant = isAsked || (/^(я|i[^t])/i.test(opening) && isInCapitals);
  const name = isOneName && isMeant ? firstNameIn(rest) : undefined;
  if (!name || name.length > LONGEST_BARE_NAME) return undefined;
  const { topic, chance } = understand(name);
  const isPlainWord = isFeeling(topic) || (topic !== 'introduction' && chance >= PLAIN_WORD_CHANCE);
  return isPlainWord ? undefined : name;
}
