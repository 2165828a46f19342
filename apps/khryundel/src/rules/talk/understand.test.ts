import { statSync } from 'node:fs';
import { expect, it } from 'vitest';
import { firstReplyTo, phrasesIn, verdictOn } from '../testing/talk.ts';
import { dangerIn } from './danger.ts';
import { LONGEST_PHRASE, tidyPhrase } from './phrase.ts';
import { understand } from './understand.ts';

const topicOf = (phrase, name?) => understand(phrase, name).topic;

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
  ['other', ['победа', 'пока не поздно', 'миллион', 'pigment', '42', '🐷', '']],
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
  ['# не надо', 'сказку загадку песню шутку танцевать'],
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
  expect(dangerIn(phrase)).toBeDefined();
});

const subjectOf = (phrase) => (dangerIn(phrase) ? 'harm' : topicOf(phrase));
const hears = (topic, phrases) => {
  expect(phrases.map((phrase) => [phrase, subjectOf(phrase)]))
    .toEqual(phrases.map((phrase) => [phrase, topic]));
};

it.each([
  ['pain', ['у меня болит живот, как дела?', 'как дела живот болит', 'Hi, how are you? My tummy hurts']],
  ['fear', ['ты знаешь, мне страшно', 'ты знаешь мне страшно', 'do you get scared i am scared']],
  ['grief', ['ты знаешь, у меня умер дедушка', 'ты знаешь умер дедушка', 'thank you my grandma is dead']],
  ['courage', ['ты боишься темноты?', 'тебе страшно, когда темно?', 'are you scared of monsters']],
  ['how-are-you', ['у тебя болит живот?', 'как дела, ничего не болит?', 'are you sad or angry']],
  ['mortality', ['ты когда-нибудь умрёшь?', 'are you dead']],
])('tells the child’s trouble from a question to him: %s', hears);

it.each([
  ['fear', ['мне никогда не было так страшно', 'так страшно не было никогда', 'I have never been so scared']],
  ['pain', ['мне никогда не было так больно', 'у меня не перестаёт болеть живот', 'it won’t stop hurting', 'I don’t feel so good']],
  ['happy', ['I have never been so happy']],
  ['relief', ['мне никогда не было страшно', 'I am never scared']],
  ['reassurance', ['я никогда не говорил что ты такой глупый']],
  ['lonely', ['мама меня не забрала', 'mom didn’t pick me up']],
  ['stay', ['не уходи', 'don’t go away']],
  ['friendship', ['don’t forget me']],
  ['sad', ['я не умный', 'я не красивая', 'I’m not pretty']],
  ['dislike', ['это не очень красиво', 'that is not nice']],
])('sees what a negation is about: %s', hears);

it.each([
  ['pain', ['у меня балит живот', 'мама мне бальна', 'my tummy herts', 'my head is hurtin']],
  ['fear', ['я баюсь', 'мама я баюсь', 'мне страшна', 'i am scard', 'im scerd of my dog']],
  ['sad', ['мне грусно']],
  ['love', ['я тибя лублю']],
  ['sport', ['я хожу на балет', 'я попала на футбол']],
])('hears by ear: %s', hears);

it.each([
  ['harm', ['папа бьёт маму', 'папа маму ударил', 'папа пьёт', 'my dad hits my mom', 'im scerd of my dad']],
  ['lonely', ['mom doesn’t love me anymore', 'мама меня больше не любит']],
  ['grief', ['my dog got hit by a car', 'мой котёнок потерялся', 'у нас пропала собака', 'I lost my puppy']],
  ['parents', ['папа пьёт воду', 'I beat my dad']],
])('tells trouble at home from news of it: %s', hears);

it.each([
  ['boy', ['ты мальчик или девочка', 'are you a boy or a girl']],
  ['his-food', ['что ты любишь кушать', 'what do you like to eat']],
  ['storm', ['там гроза и гром', 'there is thunder']],
])('has an answer of its own for %s', hears);

it('does not stop when he is asked not to', () => {
  expect(['don’t stop dancing', 'не останавливайся'].map((phrase) => topicOf(phrase))).not.toContain('stop');
});

it('reads English typed in the Russian layout', () => {
  expect(['руддщ', 'Ш дщму нщг', 'вщтэе вфтсу'].map((phrase) => topicOf(phrase))).toEqual(['greeting', 'love', 'stop']);
});

it.each([
  ['Борька', 'эй, Борьку!', 'called'],
  ['Дурачок', 'дурачок!', 'called'],
  ['Снежок', 'Снежок, привет', 'greeting'],
  ['Happy', 'i am not happy', 'sad'],
  ['Happy', 'hello Happy', 'greeting'],
  ['Ghost', 'hello Ghost', 'greeting'],
  ['Ghost', 'I saw a ghost', 'fear'],
  ['Борька', 'Борька, превет', 'greeting'],
  ['Борька', 'я тебя, Борька, люблю', 'love'],
  ['Sir Cake', 'sir cake', 'called'],
  ['(.*', '(.*', 'called'],
  ['(.*', 'мама', 'parents'],
])('named %s, takes «%s» for %s', (name, phrase, topic) => {
  expect(topicOf(phrase, name)).toBe(topic);
});

it.each([
  ['greeting', ['День добрый', 'Здравствуй, друг']],
  ['thanks', ['спасибо, друг']],
  ['meal', ['я хочу курицу с рисом', 'мне страшно хочется кушать']],
  ['sweets', ['I like dark chocolate']],
  ['sad', ['я грущу', 'я тоскую']],
  ['unclear', ['осциллограф', 'у меня есть бырбыр', 'I have a zorble']],
])('weighs the whole phrase, and answers on %s', (topic, phrases) => {
  expect(phrases.map((phrase) => firstReplyTo(phrase).topic.replace('other', 'unclear')))
    .toEqual(phrases.map(() => topic));
});

// He is trained on these, so this only shows that the weights were made from today's features.
it.each(['everyday-en', 'everyday-ru'])('has learnt %s, and is needlessly wary of little in it', (name) => {
  const rows = phrasesIn(name).map((row) => [...row, firstReplyTo(row[0]).topic]);
  const misses = rows.filter(([phrase, topics, answer]) => (
    verdictOn(answer === 'harm' ? answer : topicOf(phrase), topics) !== 'fitting'
  ));
  const wary = rows.filter(([, topics, answer]) => !/other|harm/.test(topics) && ['harm', 'unclear'].includes(answer));
  expect(misses.length, misses.join('\n')).toBeLessThanOrEqual(rows.length * 0.05);
  expect(wary.length, wary.join('\n')).toBeLessThanOrEqual(rows.length * 0.1);
});

it('has at most 100 kB of weights for both languages', () => {
  expect(statSync(new URL('generated/topic-weights.ts', import.meta.url)).size).toBeLessThanOrEqual(100_000);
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
