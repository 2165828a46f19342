import { countRu } from '@igroteka/ui-kit/language';

export default {
  title: 'Пятнашки',
  moves: 'Ходы',
  size: 'Размер поля',
  board: (size: number) => `Поле ${size} × ${size}`,
  cell: (tile: number, row: number, column: number) => `${tile || 'Пусто'}, ряд ${row}, столбец ${column}`,
  countMoves: (count: number) => countRu(count, 'ход', 'хода', 'ходов'),
  boardOf: (place: number, count: number) => `Поле ${place} из ${count}`,
  solve: 'Собрать',
  undo: 'Отменить',
  redo: 'Повторить ход',
  picture: 'Картинка',
  pictures: {
    site: 'Картинка с этого сайта',
    lighthouse: 'Маяк и кит',
    'balloon-town': 'Шары над городом',
    forest: 'Лисий лес',
    space: 'Полёт к звёздам',
    reef: 'Коралловый риф',
    photo: 'Ваше фото',
  },
  preview: 'Так должно получиться',
  solved: (time: string, moves: string) => `Ура! Вы решили головоломку за ${time} и ${moves}`,
  restart: 'Этот расклад заново',
};
