import type ru from '../ru/coach.ts';

export default {
  thinking: 'Looking for a safe cell…',
  anywhere: { title: 'Start anywhere', body: 'The first move is always safe, and opens an empty area.' },
  fromStart: { title: 'Start from the yellow cell', body: 'From there the whole board needs no guess.' },
  exists: { title: 'There is a safe cell', body: 'It can be worked out: you need not guess.' },
  wrongFlag: { title: 'This flag is wrong', body: 'There is certainly no mine under the outlined flag.' },
  where: 'Look here',
  lookAtClues: (count) => `Study the outlined ${count === 1 ? 'number' : 'numbers'} and the cells around.`,
  lookAtCount: 'Count the mines that are left on the board.',
  mustGuess: 'You have to guess',
  noProof: 'No proof was found',
  guess: (chance) => `No cell is certainly safe. The yellow one has the least risk: ${chance}.`,
  roughGuess: (chance) => `The position is too hard to count exactly. By estimate, the yellow cell has the least risk: ${chance}.`,
  showWhere: 'Where?',
  explain: 'Explain',
  next: 'Next',
  back: 'Back',
  open: 'Open',
  unflag: 'Remove the flag',
  done: 'Got it',
  unranked: 'unranked',
  step: (number, count) => `Step ${number} of ${count}`,

  notes: {
    safe: 'safe', mine: 'a mine', clue: 'framed', second: 'dashed', shared: 'shared cell', wrong: 'wrong flag', last: 'this move',
  },
  chance: (chance) => `chance of a mine ${chance}`,
  oddsExact: 'The exact chance of a mine, in percent',
  oddsRough: 'The position is too hard: chances marked ~ are estimates',
  oddsPending: 'Working out the odds…',
  oddsLater: 'The odds appear after the first move',

  culprits: (count) => (count === 1 ? 'The crossed flag was wrong.' : 'The crossed flags were wrong.'),
  provable: 'This mine could have been worked out.',
  unlucky: (chance) => `This mine could not have been worked out: the risk was ${chance}.`,
  unknown: (chance) => `The position was too hard to settle; the chance of a mine was ${chance}.`,
  wereSafe: (count) => (count === 1 ? 'The yellow cell was certainly safe.' : 'The yellow cells were certainly safe.'),
  noneSafe: 'No cell was safe.',
  byCount: 'The number of mines left decided it.',
  why: 'Explain the move',

  verdicts: {
    safe: 'Proved safe', forced: 'Forced guess', needless: 'Needless guess', blunder: 'Blunder', undecided: 'Undecided',
  },
  reasons: {
    safe: () => 'No mine could be here.',
    forced: (chance, best) => `No cell was safe. The chance of a mine was ${chance}; the lowest on offer was ${best}.`,
    needless: (chance) => `The chance of a mine was ${chance}, while a safe cell existed.`,
    blunder: () => 'This mine could have been worked out.',
    undecided: () => 'The position is too hard to count.',
  },
} satisfies typeof ru;
