import { countRu } from '@igroteka/ui-kit/language';

export default {
  title: 'Сапёр',
  level: 'Уровень',
  levels: { easy: 'Лёгкий', medium: 'Средний', hard: 'Трудный' },
  levelExpected: 'Нужно easy, medium, hard или размер вроде 30x16x99: стороны от 5 до 100 и хотя бы 9 клеток без мин.',
  custom: 'Своё поле',
  mines: 'Мины',
  seconds: 'Секунды',
  face: 'Смайлик: начать заново',
  odds: 'Шансы',
  tool: 'Что делает нажатие',
  dig: 'Копать',
  flag: 'Флажок',
  zoomIn: 'Крупнее',
  zoomOut: 'Мельче',
  dealing: 'Расставляем мины…',
  tips: {
    touch: 'Долгое нажатие ставит флажок',
    mouse: 'Правая кнопка ставит флажок',
    start: 'Начните с жёлтой клетки',
    tricky: 'На этом поле будут узлы',
  },

  field: (width: number, height: number, mines: number) => `Поле ${width} на ${height}, ${countRu(mines, 'мина', 'мины', 'мин')}`,
  cell: (row: number, column: number, look: string) => `Ряд ${row}, столбец ${column}: ${look}`,
  looks: {
    0: 'пусто', covered: 'закрыта', flag: 'флажок', question: 'вопрос', mine: 'мина', exploded: 'взрыв', 'wrong-flag': 'лишний флажок',
  },
  start: 'начните отсюда',

  won: 'Ура! Вы выиграли!',
  lost: 'Игра окончена. Попробуйте еще раз',
};
