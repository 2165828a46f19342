import type ru from '../ru/review.ts';

export default {
  outcomes: {
    won: 'Won', lost: 'Lost', playing: 'Unfinished', ready: 'Not begun',
  },
  accuracy: 'Accuracy',
  short: { efficiency: 'Eff.', accuracy: 'Acc.' },
  openings: 'Openings',
  islands: 'Islands',
  clicks: { left: 'Left', right: 'Right', double: 'Double' },
  flags: 'Flags',
  yes: 'yes',
  no: 'no',
  terms: 'ZiNi estimates the fewest clicks with flags. An opening is an area of empty cells; an island is a group of numbers that touch no opening. Left, right and double are kinds of click.',
  doubtful: 'The file says that the game was won, but its moves do not get there.',
  trail: 'Mouse path',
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
