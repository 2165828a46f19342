import type ru from '../ru/dialogs.ts';

export default {
  averageOf: (count) => `Average of\u00a0${count} (ao${count})`,
  daily: 'A new 4 × 4 board every day.',
  twin: 'Open the twin',
  formats: 'Paste a board, moves or a link. A board with moves opens in review, and a picture goes onto the tiles.',
  asText: 'As text',
  copyBoard: 'Copy the board',
  copyGame: 'Board and moves',
  options: {
    hover: ['Hover control', 'Tiles slide as soon as the mouse or a finger is over them'],
    animate: ['Animation', 'Without it, tiles change places at once'],
    letters: ['WASD keys', 'They work like the arrows, in any layout. N is a new game, H a hint and P a pause'],
    precise: ['Precise results', 'Times to 0.01 s, TPS (moves a second), ao5 and ao12 (the mean of the last 5 and 12 games, less the best and the worst)'],
  },
  goal: 'Put the tiles in order, left to right and top to bottom. The gap ends up in the bottom right corner.',
  tips: [
    'Tap or drag a tile in the gap’s row or column. A far tile pushes the ones between.',
    'Colours show the order: solve the top row and the left column first, then the next layer.',
    'Stuck? The School has lessons, and Teach me, on a hint, guides you through any game.',
    'Each tile slid is one move. Undone moves do not count, but the clock runs on.',
    'A game with Hint, Teach me or Solve sets no record.',
  ],
  keyboard: 'Keyboard',
  keys: [
    ['← ↑ → ↓', 'slide a tile that way'],
    ['Shift + ← ↑ → ↓', 'choose a cell on the board'],
    ['Enter', 'slide the chosen tile'],
    ['Ctrl + Z', 'undo'],
    ['Ctrl + Y', 'redo'],
    ['H', 'hint'],
    ['T', 'Teach me'],
    ['P', 'pause'],
    ['N', 'new game'],
  ],
} satisfies typeof ru;
