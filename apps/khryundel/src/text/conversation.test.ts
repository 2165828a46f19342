import { loadWords, switchLanguage } from '@igroteka/ui-kit/language';
import { describe, expect, it } from 'vitest';
import { NO_KEEPSAKES } from '../rules/keepsakes.ts';
import { FACTS } from '../rules/memories.ts';
import { DAY } from '../rules/pet.ts';
import { createConversation } from '../rules/talk/conversation.ts';
import { REQUESTS, TROUBLES } from '../rules/talk/topics.ts';
import { understand } from '../rules/talk/understand.ts';
import { pig } from '../rules/testing/story.ts';
import { FIRST_DAY } from '../rules/testing/talk.ts';
import { script, worded } from './talk.ts';

const topicOf = (phrase) => understand(phrase).topic;
/** He asks nothing about a child who has erased it all. */
const ERASED = Object.fromEntries(FACTS.map((fact) => [fact, { value: '', at: 1 }]));

async function chat(lang = 'ru', pet = pig(), start = 0, more = {}) {
  await loadWords(['talk', 'more']);
  await switchLanguage(lang);
  const conversation = createConversation(start);
  const reply = (phrase, now = pet) => conversation.reply(phrase, {
    ...FIRST_DAY, pet: now, script: script.value, memories: ERASED, ...more,
  });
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
const DETOURS = [[], ['как меня зовут?'], ['какой мой любимый цвет?'], ['меня зовут Варя'], ['загадка'], ['мне скучно'], ['тебя зовут Борька'], ['кошка', 'собака', 'школа']];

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
  'осциллограф и папа', 'он меня шмякнул за конфету', 'да, он меня шмякнул', 'меня зовёт дядя Гоша',
  'мама опять в ванне', 'he zonked me at the party', 'yes and then he zonked me', 'я хочу прыгнуть',
])('has no cheer or question for «%s», whatever he was waiting for', async (phrase) => {
  for (const before of DETOURS) {
    const { say, reply, asks } = await chat();
    before.forEach(say);
    expect([...NEUTRAL, ...TROUBLES, 'harm']).toContain(reply(phrase).topic);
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
});

it.each([
  ['Назову тебя Борькой', 'Борька'], ['теперь ты Кнопка', 'Кнопка'], ['теперь ты кнопка', 'Кнопка'],
  ['тебя зовут Монстрик', 'Монстрик'], ['я буду звать тебя Пушком!', 'Пушок'], ['давай назовём тебя хрюшей', 'Хрюша'],
  ['я тебя назову Васей', 'Вася'], ['будешь Пончиком', 'Пончик'], ['назову тебя Андреем', 'Андрей'],
  ['тебя зовут Андрей', 'Андрей'], ['тебя будут звать Том', 'Том'], ['назову тебя Солнышком', 'Солнышко'],
  ['привет, твоё имя — «Бублик»', 'Бублик'], ['ТЕБЯ ЗОВУТ БОРЯ', 'Боря'], ['тебя зовут Соня', 'Соня'],
  ['I will call you Peppa', 'Peppa'], ['your name is now Ghost', 'Ghost'], ['i name you mr snuffles', 'Mr Snuffles'],
  ['I will call you later', undefined], ['I’ll call you Tomorrow', undefined], ['i will call you back', undefined],
  ['теперь ты сытый', undefined], ['теперь ты танцуй', undefined], ['ты теперь мой друг', undefined],
  ['будешь моим другом', undefined], ['будешь кашу', undefined], ['как тебя зовут', undefined],
  ['your name is funny', undefined], ['не буду звать тебя Борькой', undefined], ['мне страшно, тебя зовут Боря', undefined],
])('takes from «%s» the name %s', async (phrase, name) => {
  const { reply } = await chat();
  reply(phrase);
  expect(reply('да').newName).toBe(name);
});

describe('what he remembers', () => {
  async function stored(phrases) {
    const { reply } = await chat('ru', pig(), 0, { memories: {} });
    return [...phrases, 'да'].map((phrase) => reply(phrase))
      .flatMap(({ remembers, told }) => (remembers ? [`${told[0].fact} ${told[0].value}`] : []));
  }

  it.each([
    [['меня зовут Варя'], 'name Варя'], [['привет', 'варя'], 'name Варя'], [['привет', 'Соня'], 'name Соня'],
    [['привет', 'я Злата, а тебя?'], 'name Злата'], [['привет', 'Айгуль'], 'name Айгуль'], [['hi', 'it’s Tom'], 'name Tom'],
    [['меня зовут Маша Иванова'], 'name Маша'], [['привет', 'Петров Вова'], 'name Вова'], [['my name is Amy Smith'], 'name Amy'],
    [['меня зовут Маша', 'нет, Даша'], 'name Даша'], [['меня зовут Маша', 'нет', 'даша'], 'name Даша'],
    [['у меня день рождения 5 мая'], 'birthday 05-05'], [['я родилась двадцать третьего февраля 2019 года'], 'birthday 02-23'],
    [['my birthday is March 31st'], 'birthday 03-31'], [['у меня завтра день рождения'], 'birthday 06-02'],
    [['когда у меня день рождения?', 'пятнадцатого июля'], 'birthday 07-15'], [['when is my birthday', 'the twenty first of june'], 'birthday 06-21'],
    [['мой день рождения 12.03.2019'], 'birthday 03-12'], [['привет', 'меня Катя'], 'name Катя'], [['я люблю пиццу'], 'food pizza'],
    [['кто у меня живёт?', 'да', 'попугай'], 'pet parrot'], [['мою собаку зовут Жучка'], 'pet dog'],
    [['у меня есть кошка'], 'pet cat'], [['I have a guinea pig'], 'pet guinea-pig'], [['помнишь, кто у меня живёт?', 'хомячок'], 'pet hamster'],
    [['моя любимая еда — пельмени'], 'food dumplings'], [['what is my favourite food', 'ice cream'], 'food ice-cream'],
    [['мой любимый цвет синий'], 'colour blue'], [['какой мой любимый цвет?', 'не красный, а зелёный'], 'colour green'],
  ])('from %j and a yes, is %s', async (phrases, memory) => {
    expect(await stored(phrases)).toEqual([memory]);
  });

  it.each([
    [['меня зовут Варя', 'нет']], [['меня зовут Иванова']], [['my name is Mr Smith']], [['меня зовут гулять']],
    [['I’m Hungry']], [['привет', 'синхрофазотрон']],
    [['привет', '89161234567']], [['привет', 'улица Ленина дом 5']], [['привет', 'школа 57']], [['привет', 'не скажу']],
    [['привет', 'страшно']], [['привет', 'помогите']], [['привет', 'станцуй']], [['привет', 'папа меня бьёт']],
    [['папа меня бьёт', 'меня зовут Варя']], [['меня зовут Варя, мне страшно']], [['у меня день рождения 31 июня']],
    [['у мамы день рождения 5 мая']], [['у меня нет кошки']], [['у меня есть плюшевая собака']], [['у меня умерла кошка']],
  ])('from %j is nothing', async (phrases) => {
    expect(await stored(phrases)).toEqual([]);
  });

  it('is asked for once a visit, checked, and told back', async () => {
    const first = await chat('ru', pig(), 3, { memories: {} });
    expect(['привет', 'Варя', 'да'].map(first.say)).toEqual([
      'Привет-привет! Хрю!\nА как тебя зовут? Скажи только имя.', 'Очень приятно! Я верно расслышал: тебя зовут Варя?', 'Запомнил: тебя зовут Варя!',
    ]);
    const later = ['привет', ...Array(12).fill('школа')].map(first.say).join();
    expect(later.match(/зовут|день рождения|какой зверёк|любим/g)).toEqual(['любим']);
    const memories = { name: { value: 'Варя', at: 1 }, birthday: { value: '02-29', at: 1 } };
    const { say } = await chat('ru', pig(), 0, { memories });
    expect(['привет', 'как меня зовут?', 'что ты обо мне знаешь'].map(say)).toEqual([
      'Привет, Варя! Хрю!', 'Я помню: тебя зовут Варя!', 'Я помню: тебя зовут Варя!|Я помню: твой день рождения — 29 февраля!',
    ]);
  });
});

it('talks of his own things as they are', async () => {
  const kept = {
    ...NO_KEEPSAKES, foundOn: ['2026-05-31', '2026-06-01'], visits: ['2026-06-01'], best: { ball: 7, apples: 31 },
  };
  const { say, reply } = await chat('ru', pig(), 0, { kept });
  expect(say('что ты сегодня нашёл?')).toContain('Ромашка!');
  expect(say('у меня новый рекорд')).toMatch(/поздравляю.*31.*7/);
  expect(['надень ромашку', 'put on the daisy', 'надень корону', 'сними ромашку', 'не надевай ромашку'].map((phrase) => reply(phrase).clothes))
    .toEqual([{ garment: 'daisy', puts: true }, { garment: 'daisy', puts: true }, undefined, undefined, undefined]);
  expect(['давай ловить яблоки', 'let’s play ball', 'хочешь яблоко?', 'не хочу ловить яблоки'].map((phrase) => reply(phrase).game))
    .toEqual(['apples', 'ball', undefined, undefined]);
  const nextDay = await chat('ru', pig(), 0, { kept: { ...kept, worn: ['daisy'] }, today: '2026-06-02' });
  expect(nextDay.say('что ты сегодня нашёл?')).toMatch(/ещё не копал.*ромашка/);
  expect(nextDay.reply('сними ромашку').clothes).toEqual({ garment: 'daisy', puts: false });
});

it.each([
  ['сколько будет два плюс два', '4'], ['12 - 5', '7'], ['what is 6 times 7?', '42'], ['три умножить на три', '9'],
  ['двадцать два плюс два', undefined], ['1 + 2 + 3', undefined], ['2.5 + 1', undefined],
])('works out «%s» as %s', async (phrase, result) => {
  expect((await chat()).say(phrase).match(/\d+/)?.[0]).toBe(result);
});

it('congratulates her in a talk on her birthday, and on no other day', async () => {
  const memories = { birthday: { value: '10-11', at: 1 } };
  const { say } = await chat('ru', pig(), 0, { memories, today: '2026-10-11' });
  expect(say('привет')).toContain('Поздравляю');
  expect(say('у меня сегодня день рождения')).toContain('Поздравляю');
  const later = await chat('ru', pig(), 0, { memories, today: '2026-10-12' });
  expect(later.say('привет')).not.toContain('Поздравляю');
});

it('after an alarm, goes on with a subject that she has changed to', async () => {
  const { reply } = await chat();
  reply('меня бьёт папа');
  expect([reply('да').help, reply('дальше').help]).toEqual([true, true]);
  reply('назову тебя Кнопкой');
  expect(reply('да').newName).toBe('Кнопка');
  reply('расскажи сказку');
  expect(reply('дальше').topic).toBe('tale');
});

it('takes an address for no alarm, unlike life in the street', async () => {
  expect((await chat()).reply('я живу на улице Ленина дом 5').help).toBeUndefined();
  expect((await chat()).reply('я живу на улице').help).toBe(true);
});

it('claims to wear no find that is still buried', async () => {
  const days = ['2026-05-01', '2026-05-02'];
  const kept = {
    ...NO_KEEPSAKES, foundOn: days, visits: days, unshownOn: days[1], worn: ['daisy'],
  };
  const { say } = await chat('ru', pig(), 0, { kept });
  expect(say('надень ромашку')).toContain('Такого у меня');
});

it('leaves a riddle for a question about his find', async () => {
  const { reply } = await chat();
  reply('загадай загадку');
  expect(reply('что ты сегодня нашёл?').topic).toBe('find');
});
