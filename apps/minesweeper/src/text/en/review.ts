import type ru from '../ru/review.ts';

export default {
  outcomes: {
    won: 'Won', lost: 'Lost', playing: 'Unfinished', ready: 'Not begun',
  },
  accuracy: 'Accuracy',
  pauses: 'Longest pauses',
  why: 'Why?',
  firstMove: 'The first move.',
  moves: {
    flag: 'A flag.', question: 'A question mark.', unmark: 'A mark is removed.', waste: 'A wasted click.', assist: 'Help is taken.', takeBack: 'The move is taken back.', open: 'A cell is opened.', chord: 'A number’s neighbours are opened.',
  },
  totals: {
    safe: 'Proved', forced: 'Forced guesses', needless: 'Needless guesses', blunder: 'Blunders', undecided: 'Undecided',
  },
} satisfies typeof ru;
