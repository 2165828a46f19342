import { countEn, countRu, texts } from '@igroteka/ui-kit/language';

const ru = {
  width: 'Ширина',
  height: 'Высота',
  mines: 'Мины',
  play: 'Играть',
  badSide: (least: number, most: number) => `Ширина и высота — целые числа от ${least} до ${most}.`,
  badMines: (most: number) => `На таком поле помещается от 1 до ${most} мин.`,
  density: (percent: number) => `Мины займут ${percent}% поля. На трудном уровне — 21%.`,

  noGuess: 'Без угадывания',
  noGuessNote: 'Каждое поле решается логикой. У случайных полей свои рекорды. Начатую партию не меняет',
  questionMarks: 'Знаки вопроса',
  questionMarksNote: 'Флажок сменяется вопросом, а потом исчезает',
  zoom: 'Размер клеток',

  classic: (level: string) => `${level}, случайное`,
  clicks: (count: number) => countRu(count, 'клик', 'клика', 'кликов'),
  dailyAbout: 'Поле 16×16 с 40 минами. От жёлтой клетки оно решается без угадывания.',
  noBoardYet: 'Мины расставляются после первого хода. Сделайте его, и полем можно будет поделиться.',
  exports: 'Для других программ',
  copyText: 'Скопировать текстом',
  saveText: 'Файл TXT',
  saveMbf: 'Файл MBF',
  exportWarning: 'В файле и в тексте видны мины, поэтому начатая партия пойдёт вне зачёта.',
  formats: 'Подойдёт поле из «*» и «.», файл MBF, запись RAWVF или ссылка из этой игры.',

  rules: [
    'Откройте все клетки без мин. Цифра показывает, сколько мин в восьми соседних клетках.',
    'Первый ход безопасен, а дальше всё решается логикой, если в настройках не выбраны случайные поля. Застряли — подсказка объяснит ход.',
    'Когда у цифры стоят все её флажки, нажмите на неё: откроются остальные соседи.',
  ],
  controls: [
    ['Мышь и палец', [
      ['Открыть', 'щелчок или касание'],
      ['Флажок', 'правая кнопка, долгое нажатие или режим «Флажок»'],
      ['Открыть соседей', 'нажатие на цифру, обе кнопки или средняя'],
      ['Большое поле', 'тяните; масштаб — щипком или Ctrl и колесом'],
    ]],
    ['Клавиатура', [
      ['Выбрать клетку', 'стрелки, Home, End, Page Up, Page Down'],
      ['Открыть', 'Enter или пробел'],
      ['Флажок', 'F или Shift+Enter'],
      ['Ещё', 'H — подсказка, O — шансы, P — пауза, F2 — новая игра, + и − — масштаб'],
    ]],
  ] as [string, [string, string][]][],
  terms: '3BV — наименьшее число кликов, за которое поле открывается без флажков. Эффективность — это 3BV, делённое на ваши клики.',
};

const en: typeof ru = {
  width: 'Width',
  height: 'Height',
  mines: 'Mines',
  play: 'Play',
  badSide: (least, most) => `Width and height are whole numbers from ${least} to ${most}.`,
  badMines: (most) => `This field takes from 1 to ${most} mines.`,
  density: (percent) => `Mines will fill ${percent}% of the field. On hard it is 21%.`,

  noGuess: 'No guessing',
  noGuessNote: 'Logic clears every field. Random fields keep their own records. A game in progress is not changed',
  questionMarks: 'Question marks',
  questionMarksNote: 'A flag turns into a question mark before it goes',
  zoom: 'Cell size',

  classic: (level) => `${level}, random`,
  clicks: (count) => countEn(count, 'click'),
  dailyAbout: 'A 16×16 field with 40 mines. From the yellow cell it needs no guess.',
  noBoardYet: 'The mines are laid at the first move. Make it, and the field can be shared.',
  exports: 'For other programs',
  copyText: 'Copy as text',
  saveText: 'TXT file',
  saveMbf: 'MBF file',
  exportWarning: 'A file or the text shows the mines, so the game in progress becomes unranked.',
  formats: 'It takes a field of “*” and “.”, an MBF file, a RAWVF recording or a link from this game.',

  rules: [
    'Open every cell that has no mine. A number tells how many of its eight neighbours are mines.',
    'The first move is safe, and logic does the rest, unless you choose random fields in the settings. If you are stuck, a hint explains the next move.',
    'Once a number has all its flags, press it to open its other neighbours.',
  ],
  controls: [
    ['Mouse and touch', [
      ['Open', 'a click or a tap'],
      ['Flag', 'the right button, a long press or the “Flag” mode'],
      ['Open neighbours', 'a press on a number, both buttons or the middle one'],
      ['A big field', 'drag it; zoom by a pinch, or Ctrl and the wheel'],
    ]],
    ['Keyboard', [
      ['Choose a cell', 'arrows, Home, End, Page Up, Page Down'],
      ['Open', 'Enter or Space'],
      ['Flag', 'F or Shift+Enter'],
      ['More', 'H for a hint, O for odds, P to pause, F2 for a new game, + and − to zoom'],
    ]],
  ],
  terms: '3BV is the fewest clicks that clear the field without flags. Efficiency is 3BV divided by your clicks.',
};

export const dialogText = texts(ru, en);
