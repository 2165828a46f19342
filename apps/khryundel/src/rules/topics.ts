export type Topic = 'scolding' | 'how-are-you' | 'food' | 'praise' | 'farewell' | 'greeting' | 'name' | 'other';

// He knows both languages, whichever the page is in. A `*` stands for any ending. The first topic
// that matches wins, so «Привет, как дела?» gets an answer to the question.
const CUES: [Topic, string][] = [
  ['scolding', 'плохой|глуп*|дура*|противн*|ненавиж*|не люблю|не хорош*|нехорош*|bad|stupid|ugly|hate|not good|not nice|dont like|dont love'],
  ['how-are-you', 'как дел*|как ты|ты как|как жизнь|как пожива*|как настроени*|как у тебя|как себя|как сам*|how are|how r u|how do you|hows it|how is it|whats up|are you ok*'],
  ['food', 'еда|еды|еду|ешь|поешь|поесть|хочешь есть|есть хочешь|куша*|покуша*|голод*|проголод*|яблок*|яблоч*|морков*|вкусн*|корм*|покорм*|обед*|ужин*|завтрак*|желуд*|food|eat|eating|hungry|apple*|carrot*|yummy|tasty|dinner|lunch|breakfast|snack*|treat*|feed*'],
  ['farewell', 'пока$|до свидания|до завтра|до встречи|спокойной ночи|доброй ночи|bye|goodbye|good night|goodnight|see you'],
  ['greeting', 'привет*|здравств*|здрасьте|салют|доброе утро|добрый день|добрый вечер|с добрым утром|hello|hi|hey|good morning|good afternoon|good evening'],
  ['praise', 'молодец|молодчин*|умниц*|умничк*|умный|хорош*|любл*|любим*|мил*|красив*|красав*|лучш*|славн*|класс*|обожа*|good|love*|cute|nice|best|clever|smart|sweet*|great|beautiful|well done'],
  ['name', 'хрю*|как тебя зовут|кто ты|ты кто|свин*|порос*|khr*|hryu*|oink*|pig*|your name|who are you'],
];

const PATTERNS = CUES.map(([topic, cues]) => (
  [topic, new RegExp(`(^| )(${cues.replaceAll('*', '\\S*')})( |$)`)] as const
));

export const LONGEST_PHRASE = 140;

/** A phrase as it is shown: on one line and of a length that fits. Empty if nothing was said. */
export function tidyPhrase(raw: string): string {
  // Zero-width spaces are not white space to `trim`, yet a phrase of them says nothing.
  const letters = Array.from(raw.normalize().replace(/[\s\u200b\u2060\p{Cc}]+/gu, ' ').trim());
  return letters.length > LONGEST_PHRASE ? `${letters.slice(0, LONGEST_PHRASE - 1).join('')}…` : letters.join('');
}

export function topicOf(phrase: string): Topic {
  const words = phrase.normalize('NFKC').toLowerCase().replaceAll('ё', 'е').replace(/['’]/g, '')
    .replace(/[^\p{L}]+/gu, ' ')
    .trim();
  return PATTERNS.find(([, pattern]) => pattern.test(words))?.[0] ?? 'other';
}
