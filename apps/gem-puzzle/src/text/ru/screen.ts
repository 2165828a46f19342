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
  undo: 'Отменить ход',
  redo: 'Повторить ход',
  tiles: 'Вид плиток',
  numbers: 'Числа',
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
  choosePicture: 'Выбрать картинку или фото',
  hooray: 'Ура!',
  /** The count of moves follows. */
  solved: (time: string) => `Вы решили головоломку за ${time} и`,
  menu: {
    restart: 'Этот расклад заново',
    options: 'Сборка на скорость',
  },
};
