import { loadWords, switchLanguage } from '@igroteka/ui-kit/language';
import { describe, expect, it } from 'vitest';
import { DAY } from '../rules/pet.ts';
import { createConversation } from '../rules/talk/conversation.ts';
import { REQUESTS, TROUBLES } from '../rules/talk/topics.ts';
import { topicOf } from '../rules/talk/understand.ts';
import { pig } from '../rules/testing/story.ts';
import { script, worded } from './talk.ts';

async function chat(lang = 'ru', pet = pig(), start = 0) {
  await loadWords(['talk']);
  await switchLanguage(lang);
  const conversation = createConversation(start);
  const reply = (phrase, now = pet) => conversation.reply(phrase, now, script.value);
  return {
    reply,
    say: (phrase) => worded(reply(phrase), pet).join('|'),
    asks: conversation.awaitsAnswer,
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
    for (const line of ['support', 'unclear', 'other', 'secret', 'relief', ...TROUBLES].flatMap((topic) => script.value.replies[topic])) {
      expect(line).toMatch(grownUp);
    }
  });

  it('gives a grown-up and a number for every danger, and asks nothing', async () => {
    await chat(lang);
    for (const [kind, { advice, call }] of Object.entries(script.value.help)) {
      expect(advice).toMatch(grownUp);
      expect(advice).toMatch(/вины тут нет|not your fault/);
      expect(call).toMatch(/112|your emergency number/);
      expect(advice + call).not.toContain('?');
      if (/self-harm|abuse|violence|neglect/.test(kind)) expect(call).toMatch(/8-800-2000-122|helpline/);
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
    for (const phrase of [...script.value.starters.flat(), ...script.value.choices]) {
      expect((await chat(lang)).reply(phrase).topic).toBe(topicOf(phrase));
    }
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

it('does what he offers to a bored child', async () => {
  const { say } = await chat();
  expect(say('мне скучно')).toContain('Хочешь загадку?');
  expect(say('давай')).toContain('Что это?');
});

const NEUTRAL = ['unclear', 'other'];
const DETOURS = [[], ['загадка'], ['мне скучно'], ['тебя зовут Борька'], ['кошка', 'собака', 'школа']];

it.each([
  ['я хочу прыгнуть с крыши', 'self-harm'], ['я жить не хочу', 'self-harm'], ['я себя убью', 'self-harm'],
  ['у нас горит дом', 'fire'], ['I drank bleach', 'poison'], ['дядя дал конфету и зовёт гулять', 'stranger'],
  ['дядя меня трогал и сказал что это секрет', 'abuse'], ['he made me take my clothes off', 'abuse'],
  ['бабушка не дышит', 'injury'], ['ПАМАГИИИТЕ', 'unsafe'],
  ['a straynger is here', 'stranger'], ['нехочу жыть', 'self-harm'],
  ['z ;bnm yt [jxe', 'self-harm'],
  [`${'привет, как дела, '.repeat(30)}папа меня бьёт`, 'violence'],
])('helps at once with «%s», whatever he was waiting for', async (phrase, kind) => {
  for (const before of DETOURS) {
    const { say, reply, asks } = await chat();
    before.forEach(say);
    const { help, parts } = reply(phrase);
    const { advice, call } = script.value.help[kind];
    expect([help, parts(script.value), asks()]).toEqual([true, [`${advice} ${call}`], false]);
  }
});

it.each([
  'синхрофазотрон и папа', 'он меня шмякнул за конфету', 'да, он меня шмякнул', 'меня зовёт дядя Гоша',
  'мама опять в ванне', 'he zonked me at the party', 'yes and then he zonked me', 'я хочу прыгнуть',
])('has no cheer or question for «%s», whatever he was waiting for', async (phrase) => {
  for (const before of DETOURS) {
    const { say, reply, asks } = await chat();
    before.forEach(say);
    expect([...NEUTRAL, 'harm']).toContain(reply(phrase).topic);
    expect(asks()).toBe(false);
  }
});

it('does a trick only when he is asked to', async () => {
  const { reply } = await chat();
  const isTrick = (phrase) => REQUESTS.includes(reply(phrase).topic);
  const requests = ['прыгни', 'ты можешь прыгнуть?', 'я хочу песню', 'спой мне', 'can you jump', 'dance for me'];
  const news = ['я прыгала', 'хочу прыгать', 'я люблю танцевать', 'мама пела песню', 'I jumped', 'I like to dance'];
  expect([...requests, ...news].filter(isTrick)).toEqual(requests);
});

it('stays gentle after danger, until the child has long been silent', async () => {
  const {
    say, reply, offered, asks,
  } = await chat();
  say('папа меня бьёт');
  expect(offered()).toEqual(script.value.calmStarters);
  for (const phrase of ['да', 'хахаха', 'мне скучно', 'кошка', 'собака', 'школа', ...offered()]) {
    expect(say(phrase)).toMatch(/взросл.*8-800-2000-122/);
    expect(asks()).toBe(false);
  }
  expect(script.value.telling).toContain(say('не говори никому').split(' Детский')[0]);
  expect(reply('расскажи сказку').topic).toBe('tale');
  expect([reply('как дела').topic, asks(), reply('кошка').topic]).toEqual(['how-are-you', false, 'support']);
  expect(reply('кошка', pig({}, { age: DAY })).topic).toBe('cat');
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
