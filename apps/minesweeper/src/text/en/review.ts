import type ru from '../ru/review.ts';

export default {
  leave: 'Close the review',
  outcomes: {
    won: 'Won', lost: 'Lost', playing: 'Unfinished', ready: 'Not begun',
  },
  accuracy: 'Accuracy',
  pauses: 'Longest pauses',
  analysing: 'Judging the moves',
  analyse: 'Judge the moves',
  why: 'Why?',
  firstMove: 'The first move.',
  moves: {
    flag: 'A flag.', question: 'A question mark.', unmark: 'A mark is removed.', waste: 'A wasted click.', assist: 'Help is taken.', takeBack: 'The move is taken back.', open: 'A cell is opened.', chord: 'A number’s neighbours are opened.',
  },
  verdicts: {
    safe: 'Proved safe', forced: 'Forced guess', needless: 'Needless guess', blunder: 'Blunder', undecided: 'Undecided',
  },
  totals: {
    safe: 'Proved', forced: 'Forced guesses', needless: 'Needless guesses', blunder: 'Blunders', undecided: 'Undecided',
  },
  reasons: {
    safe: () => 'No mine could be here.',
    forced: (chance, best) => `No cell was safe. The chance of a mine was ${chance}; the lowest on offer was ${best}.`,
    needless: (chance) => `The chance of a mine was ${chance}, while a safe cell existed.`,
    blunder: () => 'This mine could have been worked out.',
    undecided: () => 'The position is too hard to count.',
  },
} satisfies typeof ru;
