const NOT_DENIED = '(?<!(^| )(не|not|dont|arent)( такой| очень| so| that| a)? )';

// He knows both languages, whichever the page is in. A `*` stands for any ending. The first topic
// that matches wins, so «Привет, как дела?» gets an answer to the question.
const CUES = {
  scolding: `${NOT_DENIED}(плохой|глуп*|дура*|противн*|ненавиж*|bad|stupid|ugly|hate)|не люблю|не хорош*|нехорош*|not good|not nice|dont like|dont love`,
  'how-are-you': 'как дел*|как ты|ты как|как жизнь|как пожива*|как настроени*|как у тебя|как себя|как сам*|how are|how r u|how do you|hows it|how is it|whats up|are you ok*',
  dance: 'танц*|потанц*|станцу*|спляш*|пляш*|попляш*|danc*',
  jump: 'прыг*|попрыг*|подпрыг*|jump*|hop',
  food: 'еда|еды|еду|ешь|поешь|поесть|хочешь есть|есть хочешь|куша*|покуша*|голод*|проголод*|яблок*|яблоч*|морков*|вкусн*|корм*|покорм*|обед*|ужин*|завтрак*|желуд*|food|eat|eating|hungry|apple*|carrot*|yummy|tasty|dinner|lunch|breakfast|snack*|treat*|feed*|[🍎🍏🥕]',
  farewell: 'пока( мой)?( хрю*| свин*| порос*| друг| дружок| малыш| милый| хороший)?$|до свидания|до завтра|до встречи|спокойной ночи|доброй ночи|bye|goodbye|good night|goodnight|see you',
  greeting: 'привет*|здравств*|здрасьте|салют|доброе утро|добрый день|добрый вечер|с добрым утром|hello|hi|hey|good morning|good afternoon|good evening|👋',
  love: 'любл*|любим*|обожа*|love|[❤💕💖😍😘🥰]',
  praise: 'молодец|молодчин*|умниц*|умничк*|умный|хорош*|милый|милаш*|милень*|красив*|красав*|лучш*|славн*|класс*|good|lovely|cute|nice|best|clever|smart|sweet*|great|beautiful|well done|👍',
  name: 'хрю*|как тебя зовут|кто ты|ты кто|свин*$|порос*$|khr*|hryu*|oink*|pig$|piggy|piglet$|your name|who are you',
};

export type Topic = keyof typeof CUES | 'other';

/** Any letter may be drawled, as in «приииивет». */
const patternOf = (cues: string): string => cues.replace(/\p{L}/gu, '$&+').replaceAll('*', '\\S*');

const PATTERNS = Object.entries(CUES).map(([topic, cues]) => (
  [topic as Topic, new RegExp(`(^| )(${patternOf(cues)})( |$)`, 'u')] as const
));

const LATIN_KEYS = "qwertyuiop[]asdfghjkl;'zxcvbnm,.`";
const RUSSIAN_KEYS = 'йцукенгшщзхъфывапролджэячсмитьбюе';

export const LONGEST_PHRASE = 140;

/** A phrase as it is shown: on one line and of a length that fits. Empty if nothing was said. */
export function tidyPhrase(raw: string): string {
  const line = raw.normalize().replace(/[\s\u200b\p{Cc}]+/gu, ' ').trim();
  // Joiners and direction marks are not white space, yet a phrase of them says nothing.
  if (/^[ \p{Default_Ignorable_Code_Point}]*$/u.test(line)) return '';
  const letters = Array.from(line);
  return letters.length > LONGEST_PHRASE ? `${letters.slice(0, LONGEST_PHRASE - 1).join('')}…` : line;
}

function match(phrase: string): Topic | undefined {
  const words = phrase.replaceAll('ё', 'е').replace(/['’ʼ`\p{M}\p{Cf}]/gu, '')
    .match(/\p{L}+|\p{Extended_Pictographic}/gu)?.join(' ') ?? '';
  return PATTERNS.find(([, pattern]) => pattern.test(words))?.[0];
}

export function topicOf(phrase: string): Topic {
  const plain = phrase.normalize('NFKC').toLowerCase();
  // «ghbdtn» is «привет», typed before the keyboard was switched.
  const retyped = plain.replace(/./g, (key) => RUSSIAN_KEYS.charAt(LATIN_KEYS.indexOf(key)) || key);
  return match(plain) ?? match(retyped) ?? 'other';
}
