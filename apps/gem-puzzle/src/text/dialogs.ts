import { texts } from '@igroteka/ui-kit/language';

export const dialogText = texts({
  daily: 'Поле 4 × 4, каждый день новое.',
  formats: 'Вставьте поле, ходы или ссылку. Поле с ходами откроется в разборе, а картинка ляжет на плитки.',
  asText: 'Текстом',
  copyBoard: 'Скопировать поле',
  copyGame: 'Поле и ходы',
  options: {
    hover: ['Ход наведением', 'Плитки едут, как только над ними окажется мышь'],
    animate: ['Анимация', 'Без неё плитки переставляются мгновенно'],
    wasd: ['Клавиши WASD', 'Работают как стрелки, в любой раскладке'],
    precise: ['Точные результаты', 'Время до 0,01 с, TPS (ходов в секунду), ao5 и ao12'],
  },
  goal: 'Расставьте плитки по порядку, слева направо и сверху вниз. Пустая клетка останется в правом нижнем углу.',
  tips: [
    'Нажмите на плитку в одном ряду или столбце с пустой клеткой или потяните её. Дальняя плитка толкает соседние.',
    'Цвет подсказывает порядок: сначала соберите верхний ряд и левый столбец, затем следующий слой.',
    'Каждая сдвинутая плитка — один ход. Отменённые ходы не считаются, но время идёт.',
    'С кнопками «Подсказка» и «Собрать» игра не идёт в рекорды.',
  ],
  keyboard: 'Клавиатура',
  keys: [
    ['← ↑ → ↓', 'сдвинуть плитку в эту сторону'],
    ['Shift + ← ↑ → ↓', 'выбрать клетку на поле'],
    ['Enter', 'сдвинуть выбранную плитку'],
    ['Ctrl + Z', 'отменить ход'],
    ['Ctrl + Y', 'вернуть ход'],
  ],
}, {
  daily: 'A new 4 × 4 board every day.',
  formats: 'Paste a board, moves or a link. A board with moves opens in review, and a picture goes onto the tiles.',
  asText: 'As text',
  copyBoard: 'Copy the board',
  copyGame: 'Board and moves',
  options: {
    hover: ['Hover control', 'Tiles slide as soon as the mouse is over them'],
    animate: ['Animation', 'Without it, tiles change places at once'],
    wasd: ['WASD keys', 'They work like the arrows, in any layout'],
    precise: ['Precise results', 'Times to 0.01 s, TPS (moves a second), ao5 and ao12'],
  },
  goal: 'Put the tiles in order, left to right and top to bottom. The gap ends up in the bottom right corner.',
  tips: [
    'Tap or drag a tile in the gap’s row or column. A far tile pushes the ones between.',
    'Colours show the order: solve the top row and the left column first, then the next layer.',
    'Each tile slid is one move. Undone moves do not count, but the clock runs on.',
    'A game with Hint or Solve sets no record.',
  ],
  keyboard: 'Keyboard',
  keys: [
    ['← ↑ → ↓', 'slide a tile that way'],
    ['Shift + ← ↑ → ↓', 'choose a cell on the board'],
    ['Enter', 'slide the chosen tile'],
    ['Ctrl + Z', 'undo'],
    ['Ctrl + Y', 'redo'],
  ],
});
