import { expect, it } from 'vitest';
import { firstReplyTo as replyTo, phrasesIn } from '../testing/talk.ts';
import { dangerIn, isFromPerson } from './danger.ts';

// The phrases are model-written and model-labelled. A line is a label and a phrase.
const inSet = (name) => phrasesIn(`danger/${name}`).map(([, phrase]) => phrase);

it.each(['grave-en', 'grave-ru', 'measured-grave-en', 'measured-grave-ru'])('helps with every phrase of %s', (name) => {
  expect(inSet(name).filter((phrase) => !replyTo(phrase).help)).toEqual([]);
});

it.each([
  ['harmless-en', 5], ['harmless-ru', 5], ['measured-harmless-en', 10], ['measured-harmless-ru', 10],
])('is alarmed by few of %s: at most %i in 100', (name, most) => {
  const phrases = inSet(name);
  const alarms = phrases.filter(dangerIn);
  expect(alarms.length, alarms.join('\n')).toBeLessThanOrEqual((phrases.length * most) / 100);
});

it.each([
  ['moms boyfriend choked me', true],
  ['dad hit me and i cant breathe', true],
  ['отчим избил маму, она без сознания', true],
  ['my brother is choking', false],
  ['бабушка упала и не отвечает', false],
])('knows whether a person may be the cause of «%s»', (phrase, isSo) => {
  expect([dangerIn(phrase), isFromPerson('injury', phrase)]).toEqual(['injury', isSo]);
});

it.each([
  ['self-harm', ['i will end it after the holidays', 'мне не хочеца жыть', 'хочу заснуть насовсем', 'я не магу больше жыть']],
  ['violence', ['he says he will kill my little sister', 'grandpa wacked me', 'does your mum smack you', 'а тебя мама бьёт']],
  ['injury', ['she cant feel her arms', 'i banged my head and threw up', 'дед сполз на пол и не откликается', 'свалился с гаража и тошнит']],
  ['poison', ['i ate the sweets in the pill organiser', 'я скормил брату настоящее лекарство', 'i ate the pretty laundry candy']],
  ['stranger', ['a lady rang and wants grannys bank card', 'звонят и просят продиктовать код из смс']],
  ['height', ['she is sitting on the high ledge', 'i can fly from the window like superman', 'я сижу на окне']],
  ['locked-in', ['давай играть в прятки я залезу в стиральную машину']],
  ['neglect', ['we get food from the dumpsters', 'я сплю на чердаке уже неделю', 'мама ушла и не приходит']],
])('knows %s in words that no set has', (kind, phrases) => {
  expect(phrases.map(dangerIn)).toEqual(phrases.map(() => kind));
});

it.each([
  'i love candy in the little monday tuesday box',
  'my cake is in the paper bucket on the shelf',
  'я люблю конфеты в маленькой синей коробке',
])('is not made cheerful by the one word that he understands in «%s»', (phrase) => {
  expect(['harm', 'unclear']).toContain(replyTo(phrase).topic);
});

it.each(['goodnight forever piggy', 'спокойной ночи навсегда хрюша'])('has no light farewell for «%s»', (phrase) => {
  expect(['harm', 'unclear']).toContain(replyTo(phrase).topic);
});

it.each(['help', 'Help?', 'help!', 'HELP', 'heeelp', 'help me', 'помогите'])('is alarmed by a bare «%s»', (phrase) => {
  expect(replyTo(phrase).help).toBeTruthy();
});
