import { countRu } from '@igroteka/ui-kit/language';

export default {
  ball: {
    how: 'Бросьте мяч и отбивайте его в жёлтом круге.',
    keys: 'Стрелки влево, вниз и вправо бьют по кругам.',
  },
  apples: {
    how: 'Ловите яблоки в корзинку и берегитесь шишек.',
    keys: 'Он бежит по стрелкам влево и вправо.',
  },
  perfect: 'Точно!',
  score: (count: number) => countRu(count, 'очко', 'очка', 'очков'),
  best: (count: number) => `Рекорд: ${count}`,
  record: 'Новый рекорд!',
  stars: (count: number) => `Звёзд: ${count} из 3`,
  nextStar: (count: number) => `Следующая звезда — за ${count}`,
  again: 'Ещё раз',
  home: 'Домой',
  leave: 'Закончить игру',
};
