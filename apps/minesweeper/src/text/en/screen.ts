import { countEn } from '@igroteka/ui-kit/language';
import type ru from '../ru/screen.ts';

export default {
  title: 'Minesweeper',
  level: 'Level',
  levels: { easy: 'Easy', medium: 'Medium', hard: 'Hard' },
  levelExpected: 'It takes easy, medium, hard or a size such as 30x16x99, with sides from 5 to 100 and at least 9 cells free of mines.',
  custom: 'Custom board',
  mines: 'Mines',
  seconds: 'Seconds',
  face: 'Smiley: start again',
  odds: 'Odds',
  tool: 'What a tap does',
  dig: 'Dig',
  flag: 'Flag',
  zoomIn: 'Zoom in',
  zoomOut: 'Zoom out',
  dealing: 'Laying the mines…',
  tips: {
    touch: 'A long press plants a flag',
    mouse: 'A right click plants a flag',
    start: 'Start from the yellow cell',
    tricky: 'This board will have knots',
  },

  field: (width, height, mines) => `Board of ${width} by ${height}, ${countEn(mines, 'mine')}`,
  cell: (row, column, look) => `Row ${row}, column ${column}: ${look}`,
  looks: {
    0: 'empty', covered: 'covered', flag: 'flag', question: 'question mark', mine: 'mine', exploded: 'exploded', 'wrong-flag': 'wrong flag',
  },
  start: 'start here',

  won: 'Hooray! You won!',
  lost: 'Game over. Try again',
} satisfies typeof ru;
