import { switchLanguage } from '@igroteka/ui-kit/language';
import { describe, expect, it } from 'vitest';
import { DAY } from '../rules/pet.ts';
import { createConversation } from '../rules/talk/conversation.ts';
import { REQUESTS, TROUBLES } from '../rules/talk/topics.ts';
import { topicOf } from '../rules/talk/understand.ts';
import { pig } from '../rules/testing/story.ts';
import { script, worded } from './talk.ts';

async function chat(lang = 'ru', pet = pig(), start = 0) {
  await switchLanguage(lang);
  const conversation = createConversation(start);
  const reply = (phrase) => conversation.reply(phrase, pet, script.value);
  return {
    reply,
    say: (phrase) => worded(reply(phrase), pet).join('|'),
    offered: () => conversation.suggestions()(script.value),
  };
}

describe.each([['ru', /взросл/], ['en', /grown-up/]])('in %s', (lang, grownUp) => {
  it('has several different answers on every subject, each of a length that fits', async () => {
    await chat(lang);
    for (const lines of Object.values(script.value.replies)) {
      expect(new Set(lines).size).toBeGreaterThan(1);
      expect(Math.max(...lines.map((line) => line.length))).toBeLessThanOrEqual(105);
    }
  });

  it('sends a child in trouble to a grown-up, in every answer', async () => {
    await chat(lang);
    for (const line of ['harm', 'relief', ...TROUBLES].flatMap((topic) => script.value.replies[topic])) {
      expect(line).toMatch(grownUp);
    }
  });

  it('never says the same twice in a row', async () => {
    const { say } = await chat(lang);
    for (const phrase of ['hello', 'joke', 'story', 'song', 'riddle', 'how are you', 'qqq', 'i am sad']) {
      const answers = Array.from({ length: 14 }, () => say(phrase));
      expect(answers.filter((answer, at) => answer === answers[at - 1])).toEqual([]);
    }
  });

  it('understands every phrase that he offers to tap', async () => {
    await chat(lang);
    const [talk, ...requests] = script.value.starters
      .map((list) => list.map((phrase) => topicOf(phrase)));
    expect(talk).toEqual(['greeting', 'how-are-you', 'doing', 'love']);
    expect(REQUESTS).toEqual(expect.arrayContaining(requests.flat()));
    expect(script.value.choices.map((phrase) => topicOf(phrase))).toEqual(['yes', 'no', 'unsure']);
  });

  it('takes exactly one of the three options of each of a dozen riddles', async () => {
    for (let start = 0; start < 12; start += 1) {
      const verdicts = [];
      for (let option = 0; option < 3; option += 1) {
        const { reply, offered } = await chat(lang, pig(), start);
        reply('riddle');
        const guess = offered()[option];
        verdicts.push([reply(guess).topic, guess === script.value.riddles[start].options[0]]);
      }
      expect(verdicts.sort()).toEqual([['no', false], ['no', false], ['success', true]]);
    }
  });
});

it('tells the answer to a riddle after two misses, or when the child gives up', async () => {
  const { say } = await chat();
  say('загадай загадку');
  expect([say('не яблоко'), say('груша')]).toEqual(['А вот и нет! Попробуй ещё разок.', 'Это яблоко! Хитрая была загадка.']);
  say('ещё');
  expect(say('сдаюсь')).toContain('это жёлудь');
});

it('drops a riddle for a child in pain', async () => {
  const { say } = await chat();
  say('загадка');
  expect(say('у меня болит живот')).toContain('взрослым');
});

it.each([
  ['да', 'Мы с тобой так похожи'], ['ага, люблю яблоки', 'Мы с тобой так похожи'], ['люблю', 'Мы с тобой так похожи'],
  ['нет', 'мне больше достанется'], ['не люблю', 'мне больше достанется'], ['да нет', 'мне больше достанется'], ['ytn', 'мне больше достанется'],
])('asks a question now and then, and understands «%s»', async (answer, response) => {
  const { say, offered } = await chat();
  expect(['кошка', 'собака', 'школа'].map((phrase) => say(phrase).includes('А ты любишь яблоки?'))).toEqual([false, false, true]);
  expect(offered()).toEqual(['Да', 'Нет', 'Не знаю']);
  expect(say(answer)).toContain(response);
});

it('says that he has not understood, and does what he offers instead', async () => {
  const { say } = await chat();
  expect(say('синхрофазотрон')).toBe('Ой, я не понял.\nХочешь загадку?');
  expect(say('давай')).toContain('Что это?');
});

it('is true to his state', async () => {
  const { say } = await chat('ru', pig({ satiety: 20 }, { name: '$& <b>', age: 3 * DAY }));
  expect(['как дела', 'хочешь есть?', 'сколько тебе лет', 'как тебя зовут'].map(say)).toEqual([
    'Так себе: животик урчит.', 'Еда? Где? Неси скорее!', 'Мне 3 дня. И я всё расту!', 'Я $& <b>, самый розовый на свете!',
  ]);
});

it('takes a name in a talk, once it is confirmed', async () => {
  const { say, reply } = await chat();
  expect(say('я буду звать тебя пончик')).toBe('Хочешь звать меня так: Пончик?');
  expect(reply('да').newName).toBe('Пончик');
  say('тебя зовут Борька');
  expect(reply('нет').newName).toBeUndefined();
  expect(say('меня зовут Варя')).toBe('Очень приятно, Варя! А я Хрюндель.');
});

it.each([
  ['сколько будет два плюс два', '4'], ['12 - 5', '7'], ['what is 6 times 7?', '42'], ['три умножить на три', '9'],
  ['двадцать два плюс два', undefined], ['1 + 2 + 3', undefined], ['2.5 + 1', undefined],
])('works out «%s» as %s', async (phrase, result) => {
  expect((await chat()).say(phrase).match(/\d+/)?.[0]).toBe(result);
});
