import type ru from '../ru/school.ts';

export default {
  ideas: {
    number: [
      'Mines hide under the green cells. A number tells how many there are in the cells around it, diagonals included.',
      'If a number has just as many covered cells around it as it shows, each of them is a mine.',
    ],
    flags: ['When a number has all its flags, its other neighbours are safe. Open every cell that has no mine, and the game is won.'],
    chord: ['When a number has all its flags, press the number itself: its other neighbours open at once. That is a chord.'],
    '1-1': ['If all the covered cells of one 1 also touch the next 1, the two share their mine. Then the other cells of the second 1 are safe.'],
    '1-2': ['In the cells that it shares with a 1, a 2 has at most one mine. So its other mine is in its third cell, the furthest from the 1.'],
    '1-2-1': ['This is the 1-2 pattern, read from both ends. Along a straight wall the mines face the 1s, and the cell facing the 2 is safe.'],
    '1-2-2-1': ['Here too the 1-2 pattern reads from both ends. The mines face the 2s, and the cells facing the 1s are safe.'],
    reduction: ['Take the flags around a number off it: a 3 with one flag is a 2. That way you find the familiar 1-1 and 1-2 behind big numbers.'],
    holes: ['A number in a hole shares its two side cells with the number in front of it. If both need as many mines, all is clear behind the hole.'],
    corners: ['Any two numbers that share cells can be compared, even round a corner. Count the mines in the shared cells, and the rest follows.'],
    chain: ['When two numbers are not enough, suppose a mine in a cell and see what follows. If some number cannot be met, the cell is safe.'],
    count: ['Near the end, look at the mine counter at the top. If the numbers need all the mines that are left, every other cell is safe.'],
    odds: [
      'When nothing can be proved, weigh the risk. A number lacks one mine among three cells? Then each has a risk of about a third.',
      'Where a cell touches several numbers, trust the worst estimate. Away from numbers, divide the mines left by all the covered cells.',
    ],
  },
  oddsShown: 'Here is the exact risk in percent. The lowest is marked in yellow.',

  flag: (count) => (count === 1 ? 'Find a mine and flag it' : `Find ${count} mines and flag them`),
  flagMore: (count) => `Right! Find ${count} more.`,
  goals: {
    open: 'Open a cell that certainly has no mine.',
    clear: 'Open every cell that has no mine.',
    chord: 'Find a number that has all its flags, and press it.',
    guess: 'No cell is safe. Open the one with the least risk.',
  },
  howToFlag: {
    touch: 'with a long press, or in flag mode',
    mouse: 'with a right click, or the arrows and F',
  },
  howToOpen: {
    touch: 'A tap opens a cell.',
    mouse: 'A click opens a cell; so do the arrows and Enter.',
  },
  mines: (count) => `Mines left: ${count}`,
  yourTurn: 'Your turn.',
  fromYourGame: 'This position is from a game of yours; its flags are right.',

  solved: {
    flag: 'Right: the numbers fit no other way.',
    open: 'Right: no mine could have been there.',
    clear: 'Every cell without a mine is open: that is a win!',
    chord: 'Right! But a chord trusts the flags: with a wrong one, it opens a mine.',
    guess: 'Right: no cell had a lower risk.',
  },
  passed: 'Right! The lesson is done.',
  readyToPlay: 'The lesson is done! You are ready for a real game: begin on any cell, as the first move is always safe.',
  mayBeMine: 'That would be a guess: the mines may lie like this. Every number fits, and the orange cell is a mine.',
  mayBeSafe: 'That would be a guess: the mines may lie like this. Every number fits, and the orange cell is clear.',
  isMine: (how) => `The orange cell is certainly a mine. Do not open it; flag it ${how}.`,
  isSafe: 'The orange cell certainly has no mine: this is how every number fits.',
  risky: (chance, least) => `The risk in this cell is ${chance}, and in another it is only ${least}.`,
  unchorded: 'That cell is indeed safe. But try a chord: press a number that has all its flags.',
  unflagged: 'That flag is right; leave it where it is.',
  unready: 'A chord has nothing to open here. It takes a number that has all its flags and some covered neighbours.',

  drills: 'Your own mistakes',
  drillSolved: (idea) => `Right! The lesson behind it is “${idea}”.`,
  drillsDue: (count) => `Due for practice: ${count}`,
  drillsLater: (date) => `Next practice: ${date}`,
  drillsNone: 'Positions where you took a needless risk will appear here',
  drillsSoon: 'Next practice: in a few minutes',
  moreDrills: 'More',
  noDrill: 'Nothing is due just now: solved drills come back later.',
} satisfies typeof ru;
