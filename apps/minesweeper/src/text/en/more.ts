import { MAX_EVENTS } from '@igroteka/game-core/bytes';
import { MAX_WORDS } from '@igroteka/puzzle-kit/model/pasted-text';
import { countEn } from '@igroteka/ui-kit/language';
import { formatNumber } from '@igroteka/ui-kit/language/format';
import type { Clue } from '../../analysis/slides.ts';
import { type FaultWords, MAX_SAMPLES } from '../../formats/fault.ts';
import { MAX_SIDE, MIN_SIDE } from '../../rules/level.ts';
import type ru from '../ru/more.ts';

const figures = {
  time: 'Time',
  speed: '3BV/s',
  clicks: 'Clicks',
  efficiency: 'Efficiency',
  bbbv: '3BV is the fewest clicks without flags',
} satisfies typeof ru.figures;

const result = {
  notFound: {
    fair: {
      cause: 'No board without guessing was found: the mines are too dense.',
      offer: 'Play a random board',
    },
    tricky: {
      cause: 'No tricky board was found: this size has too few mines, or too many.',
      offer: 'Play without knots',
    },
  },
  opened: (count) => `${countEn(count, 'cell')} opened`,
  marked: (look, left) => `${look}, mines left: ${left}`,
  cleared: (time) => `Board cleared in ${time}`,
  blown: 'That was a mine. The game is lost',
  solved: 'Every mine is found',
  untied: (count) => `Knots untied: ${count}`,
  takeBack: 'Take back',
} satisfies typeof ru.result;

const speed = {
  sitting: 'Session',
  games: 'Games',
  wins: 'Wins',
  best: 'Best',
  mean: 'Mean',
} satisfies typeof ru.speed;

const coach = {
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
  openAll: 'Open all',
  unflag: 'Remove the flag',
  done: 'Got it',
  unranked: 'unranked',
  step: (number, count) => `Step ${number} of ${count}`,

  notes: {
    safe: 'safe',
    mine: 'a mine',
    clue: 'framed',
    second: 'dashed',
    shared: 'shared cell',
    wrong: 'wrong flag',
    last: 'this move',
    ifMine: 'supposedly a mine',
    ifSafe: 'supposedly no mine',
    clash: 'framed in red',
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
} satisfies typeof ru.coach;

const NUMERALS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight'];
const PLACES = ['no place is left', 'only one place is left', 'only two places are left'];

const needsEn = ({ number, left }: Clue): string => (
  `needs ${NUMERALS[left - 1]}${left < number ? ' more' : ''} ${left === 1 ? 'mine' : 'mines'}`
);
const roomEn = (left: number): string => (left === 1 ? 'only one place for it' : 'just as many places for them');
const remainEn = (left: number): string => `The board has ${countEn(left, 'mine')} left`;

const proofs = {
  rules: {
    one: 'One number', two: 'Two numbers', several: 'Several numbers', count: 'The mine count',
  },
  pattern: (name) => `The ${name} pattern`,
  reducedPattern: (name) => `A hidden ${name} pattern`,
  safe: (count) => (count === 1 ? 'the yellow cell is safe' : 'the yellow cells are safe'),
  mined: (count) => (count === 1 ? 'the purple cell is a mine' : 'the purple cells are mines'),
  both: (safe, mined) => `${mined} and ${safe}`,

  empty: (so) => `No mine touches the outlined cell, so ${so}.`,
  satisfied: ({ number }, so) => `The outlined ${number} already has ${['its mine', 'both its mines'].at(number - 1) ?? 'all its mines'}, so ${so}.`,
  crowded: (clue, so) => `The outlined ${clue.number} ${needsEn(clue)} and has ${roomEn(clue.left)}, so ${so}.`,
  enough: (solid, dashed, so) => `The dashed ${dashed.number} ${needsEn(dashed)} under the “?” signs, which is enough for the framed ${solid.number}, so ${so}.`,
  short: (solid, dashed, so) => `The dashed ${dashed.number} ${needsEn(dashed)}, but the framed ${solid.number} allows at most ${NUMERALS[solid.left - 1]} under the “?” signs, so ${so}.`,
  several: (so) => `However the mines lie around the outlined numbers, ${so}.`,
  run: (so) => `Take the outlined numbers one at a time, and it follows that ${so}.`,
  allFound: (so) => `Every mine on the board is already found, so ${so}.`,
  allMines: (left, so) => `${remainEn(left)} and ${roomEn(left)}, so ${so}.`,
  allNeeded: (left, so) => `${remainEn(left)}, and the outlined numbers need ${left === 1 ? 'it' : 'them all'}, so ${so}.`,
  overflow: (left, most, so) => `${remainEn(left)}, and at most ${most} can lie by the outlined numbers, so ${so}.`,
  counted: (left, so) => `${remainEn(left)}: in every arrangement that fits this count and the outlined numbers, ${so}.`,

  groundwork: 'Simple things first',
  simply: (so) => `Take the numbers singly and in pairs, and it follows that ${so}.`,
  supposition: 'A supposition',
  suppose: (mine) => `Suppose that the orange cell ${mine ? 'is a mine' : 'has no mine'}, and see where that leads.`,
  cases: ['The first case', 'The second case'],
  inCase: (mine) => (mine
    ? 'The new orange cell is either a mine or not: say first that it is.'
    : 'That leaves the other case: the orange cell has no mine.'),
  consequence: 'What follows',
  cleared: (count) => (count === 1 ? 'the blue cell has no mine' : 'the blue cells have no mines'),
  clash: 'A contradiction',
  excess: ({ number, left }) => `The ${number} framed in red now touches ${NUMERALS[number - left - 1]} mines, which is too many.`,
  lack: (clue, places) => `The ${clue.number} framed in red ${needsEn(clue)}, but ${PLACES.at(places) ?? 'fewer places are left'}.`,
  tooTight: (solid, dashed, least) => `The dashed ${dashed.number} must have at least ${NUMERALS[least - 1]} mines under the “?” signs, but the framed ${solid.number} allows at most ${NUMERALS[solid.left - 1]}.`,
  conclusion: 'The conclusion',
  therefore: (hasCases, so) => `${hasCases ? 'Neither case can be' : 'That cannot be'}, so the supposition was wrong: ${so}.`,
} satisfies typeof ru.proofs;

const review = {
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
} satisfies typeof ru.review;

const ideas = {
  number: 'The numbers',
  flags: 'All its mines found',
  chord: 'The chord',
  '1-1': 'The 1-1 pattern',
  '1-2': 'The 1-2 pattern',
  '1-2-1': 'The 1-2-1 pattern',
  '1-2-2-1': 'The 1-2-2-1 pattern',
  reduction: 'Subtracting flags',
  holes: 'A hole in the wall',
  corners: 'Corners and pairs',
  chain: 'Chains',
  count: 'The mine count',
  odds: 'The best guess',

  lesson: 'Lesson',
  lessonIn: (idea) => `Lesson: ${idea}`,
  practise: 'Practise this',
  missed: 'What you miss most often',
} satisfies typeof ru.ideas;

const school = {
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
} satisfies typeof ru.school;

const dialogs = {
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
} satisfies typeof ru.dialogs;

const faults: FaultWords = {
  empty: () => 'This is empty: it holds neither a board nor a recording.',
  unknown: () => 'This is not a board of “*” and “.”, nor MBF, nor a recording of a game.',
  noMines: () => 'The board has no mines. A mine is written as “*”.',
  noSafeCell: () => 'The board is all mines: there is nothing to open.',
  size: ({ width, height }) => `The board is ${width}×${height}, but its sides must be from ${MIN_SIDE} to ${MAX_SIDE} cells.`,
  symbol: ({ row, column, symbol }) => `Row ${row} has an unknown sign, “${symbol}”, in cell ${column}. A mine is “*”; a safe cell is “.” or a digit from 0 to 8.`,
  ragged: ({ row, length, expected }) => `The rows differ in length: row ${row} has ${length}, and needs ${expected}.`,
  linkCut: () => 'The link is cut off. Ask for the whole of it.',
  linkDamaged: () => 'The link is damaged: the board does not match its description.',
  mbfLength: ({ length, expected }) => `The MBF is ${length < expected ? 'cut short' : 'too long'}: it has ${length} bytes, and should have ${expected}.`,
  mineOutside: ({ column, row }) => `The mine in row ${row}, column ${column} lies outside the board.`,
  mineRepeated: ({ column, row }) => `The mine in row ${row}, column ${column} is listed twice.`,
  noBoard: () => 'The RAWVF recording has no board: it should follow a “Board:” line.',
  noMoves: () => 'The recording has no moves.',
  event: ({ line }) => `Line ${line} of the recording does not say where the button was pressed.`,
  statedSize: ({ stated, width, height }) => `The line above the board says ${stated}, but the board is ${width}×${height}. Check that all of it was copied.`,
  otherLink: () => 'This is a link to another Minesweeper, which this game does not read. Save the board there as MBF, or the game as a recording, and open that file.',
  address: () => 'This is a link to another site, and it holds no board. Paste the board as rows of “*” and “.”, or open a file.',
  evfSet: () => 'This is a set of games from Metasweeper (EVFS), which this game does not read. Save the games there one by one, as EVF, and open those files.',
  tathamId: () => 'This is a game ID of Simon Tatham’s Mines, which this game does not read. Paste the board as rows of “*” and “.”.',
  chatBoard: () => 'This is a chat’s board of spoilers and emoji, which this game does not read. Paste the board as rows of “*” and “.”.',
  position: () => 'This is a position from a game in progress, as in a .mine file. It does not say where the mines are, so it cannot be played.',
  unknownFile: () => 'This file is of an unknown kind, or is damaged. The game reads boards and recordings of Minesweeper.',
  damaged: ({ format }) => `The ${format ? `${format} recording` : 'file'} is damaged or cut short.`,
  newer: ({ format }) => `This ${format} recording is of a newer kind than the game reads, or is damaged.`,
  otherRules: () => 'This game was played with chords or flags that spread by themselves, so ordinary rules cannot replay it.',
  tooWordy: () => `The text is too long for a board: the limit is ${formatNumber(MAX_WORDS)} words.`,
  tooLong: () => `The recording is too long: the limit is ${formatNumber(MAX_EVENTS)} clicks and ${formatNumber(MAX_SAMPLES)} movements of the mouse.`,
};

export default {
  figures, result, speed, coach, proofs, review, ideas, school, dialogs, faults,
};
