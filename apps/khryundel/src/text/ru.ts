import { countRu } from '@igroteka/ui-kit/language';
import type { Stat } from '../rules/pet.ts';
import { splitSpan } from './span.ts';

const LACKS = { satiety: 'еды', energy: 'сна', mood: 'внимания' };

function span(ms: number, oneMinute = 'минуту'): string {
  const { count, unit } = splitSpan(ms);
  if (unit === 'day') return countRu(count, 'день', 'дня', 'дней');
  if (unit === 'hour') return countRu(count, 'час', 'часа', 'часов');
  return count === 0 ? 'меньше минуты' : countRu(count, oneMinute, 'минуты', 'минут');
}

export const ru = {
  name: 'Хрюндель',
  stats: { satiety: 'Сытость', energy: 'Энергия', mood: 'Настроение' },
  stages: ['Малыш', 'Подросток', 'Взрослый'],
  age: (ms: number) => span(ms, 'минута'),
  doing: {
    idle: 'доволен',
    satiety: 'голоден',
    energy: 'устал',
    mood: 'грустит',
    eating: 'ест',
    listening: 'слушает',
    sleeping: 'спит',
    dead: 'на облаке',
    holiday: 'в отпуске',
  },
  feed: 'Покормить',
  talk: 'Поговорить',
  endTalk: 'Закончить',
  lightOn: 'Включить свет',
  endHoliday: 'Из отпуска',
  lamp: { lit: 'Погасить лампу', out: 'Зажечь лампу' },
  pace: 'Темп',
  paces: { normal: 'Обычный', fast: 'Быстрый' },
  paceCaptions: { normal: 'Быстрый — вся жизнь за 3 минуты', fast: 'Это другой поросёнок, а ваш спит' },
  tips: [
    'Покормите его кнопкой или подключите зарядку.',
    'Нажмите на него и поговорите: он повеселеет.',
    'Без вас он спит. Нажмите на колокольчик — и он позовёт.',
  ],
  nextTip: 'Дальше',
  lastTip: 'Понятно',
  menu: {
    help: 'Как играть', senses: 'Что он чувствует', life: 'Отпуск и альбом',
  },
  restart: {
    title: 'Начать заново?',
    question: 'Этот Хрюндель останется только в альбоме, а у вас появится новый.',
    yes: 'Да, начать заново',
  },
  says: {
    born: 'Хрю! Я Хрюндель. Давай дружить!',
    grew: 'Смотри, как я вырос!',
    meal: 'Ням-ням!',
    sated: 'Спасибо, вкусно!',
    listening: 'Слушаю во все уши!',
    cheered: 'Как с тобой весело!',
    bedtime: 'Темно… Пора спать.',
    woke: 'Хрю! Вот и я!',
    dozed: 'Никого нет, я и задремал…',
    packed: 'Я в отпуске. Время стоит!',
    full: 'Спасибо, я сыт!',
    busy: 'Погоди, я ем!',
    asleep: 'Хр-р-р… фью-ю…',
    holiday: 'Сначала верни меня из отпуска.',
    dead: 'Нового друга подарит новая игра.',
    died: 'Хрюндель стал ангелом',
    satiety: 'Животик урчит…',
    energy: 'Спать хочу… Погаси лампу.',
    mood: 'Грустно… Поговори со мной.',
  },
  friends: (ms: number) => `Вы дружили ${span(ms)}.`,
  lacked: (cause: Stat[]) => `Ему не хватило ${cause.map((stat) => LACKS[stat]).join(' и ')}.`,
  welcome: {
    brief: 'Хрю! Я тебя ждал!',
    holiday: 'Тебя долго не было, и я съездил в отпуск.',
    away: (ms: number) => `Тебя не было ${span(ms)}.`,
    slept: 'поспал',
    grew: 'подрос',
    satiety: 'проголодался',
    energy: 'не выспался',
    mood: 'соскучился',
    did: (deeds: string) => `Я ${deeds}!`,
  },
  calls: {
    satiety: 'Я проголодался! Покорми меня.',
    energy: 'Я совсем без сил и скучаю по тебе.',
    mood: 'Я скучаю по тебе! Поговори со мной.',
    death: 'Хрюндель стал ангелом.',
  },
  bell: {
    default: 'Разрешить уведомления',
    granted: 'Проверить уведомления',
    unable: 'Уведомления недоступны',
    reason: 'Разреши уведомления — позову, когда проголодаюсь или соскучусь.',
    sample: 'Хрю! Вот так я буду тебя звать.',
    instead: 'Уведомлений не будет — позову значком и заголовком вкладки.',
    framed: 'Отсюда он не может присылать уведомления.',
  },
};
