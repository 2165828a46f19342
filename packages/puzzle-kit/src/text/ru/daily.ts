import { countRu } from '@igroteka/ui-kit/language';

export default {
  today: 'Сегодня',
  streak: 'Серия',
  days: (count: number) => countRu(count, 'день', 'дня', 'дней'),
  streakOf: (days: string) => `Серия: ${days}`,
  play: 'Играть',
  again: 'Сыграть вне зачёта',
  won: 'Решено',
  helped: 'Решено вне зачёта',
  lost: 'Не решено',
  rule: 'Поле одно для всех. В серию идёт первая законченная партия, если вы не брали подсказок и не видели решения.',
  copy: 'Скопировать итог',
  send: 'Отправить',
};
