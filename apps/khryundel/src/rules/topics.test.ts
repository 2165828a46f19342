import { expect, it } from 'vitest';
import { LONGEST_PHRASE, tidyPhrase, topicOf } from './topics.ts';

it.each([
  ['greeting', ['Привет!', 'ПРИВЕТИК', 'здравствуй, Хрюндель', 'Доброе  утро', 'Hi', 'good morning', 'ｈｅｌｌｏ']],
  ['name', ['Хрюндель', 'хрюша!', 'Как тебя зовут?', 'поросёнок', 'Khryundel', 'what’s your name']],
  ['praise', ['Ты мой хороший!', 'Хрюндель — молодец', 'good boy', '👍🏽']],
  ['love', ['я тебя люблю', 'I love you', '❤️']],
  ['dance', ['Станцуй!', 'давай потанцуем', 'Let’s dance']],
  ['jump', ['прыгни', 'Jump!']],
  ['food', ['Хочешь яблочко?', 'пора кушать', 'жёлуди', 'Are you hungry?', 'want an apple']],
  ['how-are-you', ['Привет, как дела?', 'как\u00a0ты', 'How are you?', 'What’s up', "how's it going"]],
  ['farewell', ['Пока!', 'Пока, Хрюндель', 'пока-пока, мой хороший', 'ну всё, пока', 'Спокойной ночи', 'good night', 'bye-bye']],
  ['scolding', ['я тебя не люблю', 'ты вполне глупый', 'плохой поросёнок', 'I don’t like you']],
  ['other', ['победа', 'три поросёнка и волк', 'покажи фокус', 'пока идёт дождь', 'this weather', 'not bad', 'oh my god', 'миллион', 'pigeon', '42', '🐷', '']],
  ['other', ['ты не глупый', 'ты не плохой', 'не такой глупый', 'you are not stupid', 'I don’t hate you']],
])('recognises %s', (topic, phrases) => {
  expect(phrases.map(topicOf)).toEqual(phrases.map(() => topic));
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
