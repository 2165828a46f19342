import { countEn } from '@igroteka/ui-kit/language';
import type ru from '../ru/dialogs.ts';

export default {
  width: 'Width',
  height: 'Height',
  mines: 'Mines',
  play: 'Play',
  badSide: (least, most) => `Width and height are whole numbers from ${least} to ${most}.`,
  badMines: (most) => `This board takes from 1 to ${most} mines.`,
  density: (percent) => `Mines will fill ${percent}% of the board. On hard it is 21%.`,

  noGuess: 'No guessing',
  noGuessNote: 'Logic clears every board. Switched off, it gives random boards from the next game on, with their own records',
  tricky: 'Tricky boards',
  trickyNote: 'They have knots, where two numbers are not enough to find a safe cell. Their records are separate',
  speed: 'Playing for speed',
  speedNote: 'Hundredths of a second, 3BV/s and the totals of this session',
  hold: 'Long press',
  holds: { short: 'Shorter', usual: 'Usual', long: 'Longer' },
  questionMarks: 'Question marks',
  questionMarksNote: 'A flag turns into a question mark before it goes',
  zoom: 'Cell size',

  kinds: { tricky: 'tricky', classic: 'random mines' },
  flagless: 'no flags',
  clicks: (count) => countEn(count, 'click'),
  dailyAbout: 'A 16×16 board with 40 mines. From the yellow cell it needs no guess.',
  exports: 'For other programs',
  copyText: 'Copy as text',
  saveText: 'TXT file',
  saveMbf: 'MBF file',
  formats: 'It takes a board of “*” and “.”, an MBF file, a link from this game, or a recording: AVF, RMV, EVF, MVF or RAWVF.',

  rules: {
    numbers: 'Open every cell that has no mine. A number tells how many of the eight cells around it are mines. Flag the mines that you find.',
    chord: 'Once a number has all its flags, press it to open its other neighbours.',
    logic: 'The first move is safe, and logic does the rest: you never have to guess. If you are stuck, a hint explains the next move.',
  },
  pointer: 'Mouse and touch',
  gestures: [
    ['Open', 'a click or a tap'],
    ['Flag', 'the right button, a long press or the “Flag” mode'],
    ['Open neighbours', 'a press on a number, both buttons or the middle one'],
    ['The cell under the pointer', 'Space opens it, and F flags it'],
    ['A new game after a result', 'Space or the middle button'],
    ['Move the board', 'drag it'],
    ['Zoom', 'a pinch, or Ctrl and the wheel'],
  ],
  keyboard: 'Keyboard',
  keys: {
    move: 'Choose a cell', open: 'Open', flag: 'Flag', hint: 'Hint', odds: 'Odds', pause: 'Pause', zoom: 'Zoom', newGame: 'New game',
  },
  space: 'Space',
  terms: '3BV is the fewest clicks that clear the board without flags. Efficiency is 3BV divided by your clicks.',
} satisfies typeof ru;
