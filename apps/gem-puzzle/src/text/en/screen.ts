import { countEn } from '@igroteka/ui-kit/language';
import type ru from '../ru/screen.ts';

export default {
  title: 'Gem Puzzle',
  moves: 'Moves',
  size: 'Board size',
  board: (size) => `Board ${size} × ${size}`,
  cell: (tile, row, column) => `${tile || 'Gap'}, row ${row}, column ${column}`,
  countMoves: (count) => countEn(count, 'move'),
  boardOf: (place, count) => `Board ${place} of ${count}`,
  solve: 'Solve',
  undo: 'Undo',
  redo: 'Redo',
  picture: 'Picture',
  pictures: {
    site: 'This site’s picture',
    lighthouse: 'Lighthouse and whale',
    'balloon-town': 'Balloons over town',
    forest: 'Fox wood',
    space: 'Off to the stars',
    reef: 'Coral reef',
    photo: 'Your photo',
  },
  preview: 'This is the goal',
  solved: (time, moves) => `Hooray! You solved the puzzle in ${time} and ${moves}`,
  restart: 'Restart this shuffle',
} satisfies typeof ru;
