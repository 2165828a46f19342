import { expect, it } from 'vitest';
import { LONGEST_PHRASE, tidyPhrase, topicOf } from './topics.ts';

it.each([
  ['greeting', ['Привет!', 'ПРИВЕТИК', 'здравствуй, Хрюндель', 'Доброе  утро', 'Hi', 'good morning', 'ｈｅｌｌｏ']],
  ['name', ['Хрюндель', 'хрюша!', 'Как тебя зовут?', 'поросёнок', 'Khryundel', 'what’s your name']],
  ['praise', ['Ты мой хороший!', 'я тебя люблю', 'Хрюндель — молодец', 'good boy', 'I love you']],
  ['food', ['Хочешь яблочко?', 'пора кушать', 'жёлуди', 'Are you hungry?', 'want an apple']],
  ['how-are-you', ['Привет, как дела?', 'как\u00a0ты', 'How are you?', 'What’s up', "how's it going"]],
  ['farewell', ['Пока!', 'ну всё, пока', 'Спокойной ночи', 'good night', 'bye-bye']],
  ['scolding', ['я тебя не люблю', 'плохой поросёнок', 'I don’t like you']],
  ['other', ['победа', 'покажи фокус', 'пока идёт дождь', 'this weather', '42', '🐷', '']],
])('recognises %s', (topic, phrases) => {
  expect(phrases.map(topicOf)).toEqual(phrases.map(() => topic));
});

it('tidies a phrase without changing its words', () => {
  expect(tidyPhrase('\ufeff  <b>Привет</b>,\r\n\tмир ')).toBe('<b>Привет</b>, мир');
  expect(tidyPhrase(' \u200b\u00a0\0')).toBe('');
  expect(tidyPhrase('🐷'.repeat(1000))).toBe(`${'🐷'.repeat(LONGEST_PHRASE - 1)}…`);
});
