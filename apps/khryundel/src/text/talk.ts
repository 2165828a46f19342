import { texts } from '@igroteka/ui-kit/language';
import { wants } from '../rules/life.ts';
import { percent, type Pet } from '../rules/pet.ts';
import type { Topic } from '../rules/topics.ts';

const PECKISH_PERCENT = 70;

export const talkText = texts({
  field: 'Фраза для Хрюнделя',
  placeholder: 'Напишите ему…',
  send: 'Сказать',
  hearing: 'Хрюндель слышит',
  heard: 'Хрюндель услышал',
  vendor: 'Микрофон: звук может уходить на серверы разработчика браузера.',
  microphone: {
    off: 'Микрофон выключен',
    asking: 'Включаем микрофон…',
    open: 'Микрофон включён, говорите',
    missing: 'Этот браузер не понимает речь',
    refused: 'Доступ к микрофону запрещён',
    'no-microphone': 'Микрофон не найден',
    offline: 'Для распознавания речи нужна сеть',
    broken: 'Распознавание речи не работает',
  },
  replies: {
    greeting: ['Привет-привет! Хрю!', 'Здравствуй! Как я тебе рад!', 'Привет! А я тебя ждал.'],
    name: ['Хрюндель — это я!', 'Да-да, Хрюндель слушает!', 'Я Хрюндель, самый розовый на свете!'],
    praise: ['Ой, я весь порозовел!', 'Спасибо! Даже хвостик закрутился.', 'Я стараюсь! Хрю!'],
    love: ['И я тебя люблю!', 'А я тебя — даже больше яблок!'],
    dance: ['Смотри, как я умею!', 'Танцуют все!'],
    jump: ['Оп-ля!', 'Выше только облака!'],
    food: ['Яблоки люблю, но пока сыт.', 'Вкусно звучит! Оставь мне на потом.'],
    peckish: ['Еда? Где? Неси скорее!', 'Я бы сейчас съел яблочко. Или три.'],
    'how-are-you': ['Отлично! Хвост крючком.', 'Хорошо, когда ты рядом!'],
    satiety: ['Так себе: животик урчит.'],
    energy: ['Устал… Глаза слипаются.'],
    mood: ['Было грустно, но с тобой лучше.'],
    farewell: ['Пока! Возвращайся скорее.', 'До встречи! Я пока посплю.'],
    scolding: ['Хрю… А я всё равно тебя люблю.', 'Я исправлюсь, честное поросячье!'],
    other: ['Хрю-хрю! Расскажи ещё.', 'Вот это да! А я танцевать умею.', 'Как интересно! А дальше?', 'Не всё понял, но мне нравится.'],
  },
}, {
  field: 'A phrase for Khryundel',
  placeholder: 'Write to him…',
  send: 'Say it',
  hearing: 'Khryundel hears',
  heard: 'Khryundel heard',
  vendor: 'Microphone: the audio may go to the servers of your browser’s maker.',
  microphone: {
    off: 'The microphone is off',
    asking: 'Turning the microphone on…',
    open: 'The microphone is on: speak',
    missing: 'This browser cannot recognise speech',
    refused: 'The microphone is not allowed',
    'no-microphone': 'No microphone was found',
    offline: 'Speech recognition needs a network',
    broken: 'Speech recognition is not working',
  },
  replies: {
    greeting: ['Hello, hello! Oink!', 'Hi! I’m so glad to see you!', 'Hello! I was hoping you’d come.'],
    name: ['Khryundel, that’s me!', 'Yes, Khryundel here!', 'I’m Khryundel, the pinkest of all!'],
    praise: ['Oh, I’ve gone all pink!', 'Thank you! That made my tail curl.', 'I do my best! Oink!'],
    love: ['I love you too!', 'And I love you more than apples!'],
    dance: ['Watch this!', 'Everybody dance!'],
    jump: ['Hup!', 'Who says pigs can’t fly?'],
    food: ['I love apples, but I’m full for now.', 'Sounds tasty! Save me some.'],
    peckish: ['Food? Where? Bring it here!', 'I could eat an apple. Or three.'],
    'how-are-you': ['Great! Happy as a pig in mud.', 'Fine, now that you’re here!'],
    satiety: ['So-so: my tummy is rumbling.'],
    energy: ['Tired… My eyes keep closing.'],
    mood: ['I was sad, but it’s better with you.'],
    farewell: ['Bye! Come back soon.', 'See you! I’ll have a nap.'],
    scolding: ['Oink… I love you anyway.', 'I’ll do better, piggy promise!'],
    other: ['Oink-oink! Tell me more.', 'Well I never! I can dance, you know.', 'How interesting! And then?', 'I didn’t get it all, but I like it.'],
  },
});

/** His answer on a topic. `turn` counts phrases, so that he does not repeat himself. */
export function replyTo(topic: Topic, pet: Pet, turn: number): string {
  const { replies } = talkText.value;
  let choices = replies[topic];
  if (topic === 'how-are-you') choices = replies[wants(pet).at(0) ?? topic];
  if (topic === 'food' && percent(pet, 'satiety') <= PECKISH_PERCENT) choices = replies.peckish;
  return choices[turn % choices.length];
}
