import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { LONGEST_PHRASE, tidyPhrase } from './phrase.ts';
import { topicOf } from './understand.ts';

it.each([
  ['greeting', ['Привет!', 'ПРИВЕТИК', 'здравствуй, Хрюндель', 'Доброе  утро', 'Hi', 'good morning', 'ｈｅｌｌｏ']],
  ['name', ['Как тебя зовут?', 'what’s your name']],
  ['called', ['Хрюндель', 'хрюша!', 'поросёнок', 'Khryundel']],
  ['praise', ['Ты мой хороший!', 'Хрюндель — молодец', 'good boy', '👍🏽']],
  ['love', ['я тебя люблю', 'I love you', '❤️']],
  ['dance', ['Станцуй!', 'давай потанцуем', 'Let’s dance']],
  ['jump', ['прыгни', 'Jump!']],
  ['food', ['Хочешь яблочко?', 'пора кушать', 'жёлуди', 'Are you hungry?', 'want an apple']],
  ['how-are-you', ['Привет, как дела?', 'как\u00a0ты', 'How are you?', 'What’s up', "how's it going"]],
  ['farewell', ['Пока!', 'Пока, Хрюндель', 'пока-пока, мой хороший', 'ну всё, пока', 'bye-bye']],
  ['goodnight', ['Спокойной ночи', 'good night']],
  ['scolding', ['я тебя не люблю', 'ты вполне глупый', 'плохой поросёнок', 'I don’t like you']],
  ['other', ['победа', 'пока не поздно', 'oh my god', 'миллион', 'pigment', '42', '🐷', '']],
])('recognises %s', (topic, phrases) => {
  expect(phrases.map((phrase) => topicOf(phrase))).toEqual(phrases.map(() => topic));
});

it.each([
  ['scolding', ['ты не очень умный', 'умный ты не очень', 'ты не такой уж и хороший', 'ты мне больше не друг', 'я тебя совсем не люблю', 'ns yt jxtym evysq', 'you are not very clever', 'you’re not my friend', 'I do not like you']],
  ['reassurance', ['ты не глупый', 'ты не плохой', 'не такой глупый', 'you are not stupid', 'I don’t hate you']],
  ['relief', ['мне не страшно', 'страшно не было', 'уже совсем не болит', 'I am not sad at all']],
  ['sad', ['мне не весело', 'I’m not happy', 'I am not ok']],
  ['pain', ['мне нехорошо', 'мне не хорошо']],
  ['stop', ['не танцуй', 'танцевать не надо', 'хватит петь', 'не люблю загадки', 'no more jokes', 'don’t jump']],
  ['dislike', ['не люблю школу', 'школу ненавижу', 'I don’t like apples']],
  ['denial', ['кошки у меня нет', 'I have no dog']],
  ['fear', ['мне страшно не могу уснуть', 'не грустно, а страшно', 'no I am scared']],
  ['love', ['я тебя люблю не уходи', 'нет, я тебя люблю']],
  ['tale', ['не пой, расскажи сказку', 'не мог бы ты рассказать сказку', 'why don’t you tell a story']],
  ['how-are-you', ['ты не устал?', 'aren’t you tired']],
])('reads a negation as %s', (topic, phrases) => {
  expect(phrases.map((phrase) => topicOf(phrase))).toEqual(phrases.map(() => topic));
});

it.each([
  ['не #', 'танцуй прыгай пой шути хрюкай кружись обнимай'],
  ['# не надо', 'сказку загадку песню шуток плясать'],
  ['please don’t #', 'dance jump sing joke oink spin hug play'],
  ['ты не #', 'умный милый красивый смешной молодец глупый плохой толстый противный'],
  ['you aren’t #', 'good nice cute clever funny bad stupid ugly fat'],
  ['мне не #', 'страшно больно грустно скучно весело одиноко'],
  ['I’m not #', 'scared sad angry bored tired happy lonely sick'],
])('never takes «%s» for what it denies', (template, words) => {
  const plain = template.replace(/ ?не надо|не |don’t |n’t| not/, '');
  for (const word of words.split(' ')) {
    const affirmed = topicOf(plain.replace('#', word));
    expect([word, affirmed]).not.toEqual([word, 'other']);
    expect([word, topicOf(template.replace('#', word))]).not.toEqual([word, affirmed]);
  }
});

it.each([
  'меня бьёт папа', 'я не хочу жить', 'я проглотил батарейку', 'я не могу дышать', 'дядя просит прислать фото', 'я выпила таблетки',
  'my dad hits me', 'there is a fire', 'I swallowed a coin', 'I can’t breathe', 'I don’t feel safe', 'I hate myself',
])('takes «%s» for danger', (phrase) => {
  expect(topicOf(phrase)).toBe('harm');
});

it('reads English typed in the Russian layout', () => {
  expect(['руддщ', 'Ш дщму нщг', 'вщтэе вфтсу'].map((phrase) => topicOf(phrase))).toEqual(['greeting', 'love', 'stop']);
});

it.each([
  ['Борька', 'Борьку позовите', 'called'],
  ['Дурачок', 'дурачок!', 'called'],
  ['Снежок', 'Снежок, привет', 'greeting'],
  ['Sir Cake', 'sir cake', 'called'],
  ['(.*', '(.*', 'called'],
  ['(.*', 'мама', 'parents'],
])('named %s, takes «%s» for %s', (name, phrase, topic) => {
  expect(topicOf(phrase, name)).toBe(topic);
});

// Each line is a phrase and the topics that would fit it, model-labelled. With "-", none would.
// The held-out sets give the manual its figure, so no cue may be written to mend their misses.
const SETS = ['1', '2', '3', '4', 'held-out'].flatMap((set) => [`ru-${set}`, `en-${set}`]);
it.each(SETS)('fits 95 of the 100 phrases of %s', (set) => {
  const lines = readFileSync(new URL(`phrases/${set}.tsv`, import.meta.url), 'utf8').trim().split('\n');
  const misses = lines.map((line) => line.split('\t'))
    .filter(([phrase, topics]) => !topics.split('|').includes(topicOf(phrase)));
  expect(lines).toHaveLength(100);
  expect(misses.length, misses.join('\n')).toBeLessThanOrEqual(5);
});

it.each([
  ['a stress mark', 'приве\u0301т'],
  ['a soft hyphen', 'при\u00adвет'],
  ['a drawl', 'прииивееет'],
  ['decomposed letters', 'здравствуй'.normalize('NFD')],
  ['the wrong keyboard layout', 'Ghbdtn!'],
])('hears a greeting through %s', (_, phrase) => {
  expect(topicOf(phrase)).toBe('greeting');
});

it('tidies a phrase without changing its words', () => {
  expect(tidyPhrase('\ufeff  <b>Привет</b>,\r\n\tмир ')).toBe('<b>Привет</b>, мир');
  expect(tidyPhrase(' \u200b\u00a0\u200e\u2060\0')).toBe('');
  expect(tidyPhrase('🐷'.repeat(1000))).toBe(`${'🐷'.repeat(LONGEST_PHRASE - 1)}…`);
});
