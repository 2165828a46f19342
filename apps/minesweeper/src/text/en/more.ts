import { MAX_EVENTS } from '@igroteka/game-core/bytes';
import { MAX_WORDS } from '@igroteka/puzzle-kit/model/pasted-text';
import { countEn } from '@igroteka/ui-kit/language';
import { formatNumber } from '@igroteka/ui-kit/language/format';
import type { Clue, NamedClue } from '../../analysis/slides.ts';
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
      cause: 'No tricky board was found. Try another size, or another number of mines.',
      offer: 'Play without knots',
    },
    ranOut: {
      cause: 'The search ran out of time before it found a tricky board. A second try may work.',
      offer: 'Search again',
    },
    ranOutAgain: {
      cause: 'The search ran out of time again. Knots are found faster on a smaller board.',
      offer: 'Play without knots',
    },
  },
  opened: (count) => `${countEn(count, 'cell')} opened`,
  marked: (look, left) => `${look}, mines left: ${left}`,
  cleared: (time) => `Board cleared in ${time}`,
  blown: 'That was a mine. The game is lost',
  solved: 'Every mine is found',
  untied: (count) => `Knots on this board: at least ${count}`,
  takeBack: 'Take back',
} satisfies typeof ru.result;

const speed = {
  sitting: 'Session',
  games: 'Games',
  wins: 'Wins',
  best: 'Best',
  mean: 'Average',
} satisfies typeof ru.speed;

const coach = {
  thinking: 'Looking for a safe cell…',
  anywhere: { title: 'Start anywhere', body: 'The first move never hits a mine.' },
  fromStart: { title: 'Start from the yellow cell', body: 'The numbers will lead you on. No need to guess.' },
  exists: { title: 'There is a safe cell', body: 'The numbers show where it is. No need to guess.' },
  wrongFlag: { title: 'This flag is wrong', body: 'There is no mine under the outlined flag.' },
  where: 'Look here',
  lookAtClues: (count) => `Look at the outlined ${count === 1 ? 'number' : 'numbers'} and the cells around.`,
  lookAtCount: 'Count the mines that are left on the board.',
  mustGuess: 'You have to guess',
  noProof: 'Too hard to tell',
  guess: (chance) => `No cell is sure to be safe. The yellow cell is the least risky: ${chance}.`,
  roughGuess: (chance) => `There is too much to count exactly. The yellow cell looks the least risky: ${chance}.`,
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
    clue: 'outlined',
    near: 'next to the number',
    blast: 'the mine that went off',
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

  culprits: (count) => (count === 1 ? 'The crossed-out flag was wrong.' : 'The crossed-out flags were wrong.'),
  provable: 'This mine could have been worked out.',
  unlucky: (chance) => `This mine could not have been worked out: the risk was ${chance}.`,
  needless: (chance) => `You guessed, with a risk of ${chance}.`,
  unknown: (chance) => `There was too much to count exactly: the risk was about ${chance.replace('~', '')}.`,
  wereSafe: (count) => (count === 1 ? 'The yellow cell was certainly safe.' : 'The yellow cells were certainly safe.'),
  noneSafe: 'No cell was sure to be safe.',
  byCount: 'The mine counter was the clue.',
  why: 'Explain the move',

  rank: (rank, count) => `no.\u00a0${rank} of ${count} by danger`,
  verdicts: {
    safe: 'A safe move', forced: 'Forced guess', needless: 'Needless guess', blunder: 'Mistake', undecided: 'Not judged',
  },
  reasons: {
    safe: () => 'No mine could be here.',
    forced: (chance, best) => `You had to guess. The risk here was ${chance}; the lowest on the board was ${best}.`,
    needless: (chance) => `The risk here was ${chance}, and the board had a safe cell.`,
    blunder: () => 'This mine could have been worked out.',
    undecided: () => 'The position is too hard to work out.',
  },
} satisfies typeof ru.coach;

const NUMERALS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight'];
const PLACES = ['no place is left', 'only one place is left', 'only two places are left'];

const needsEn = ({ number, left }: Clue): string => (
  `needs ${NUMERALS[left - 1]}${left < number ? ' more' : ''} ${left === 1 ? 'mine' : 'mines'}`
);
const roomEn = (left: number): string => (left === 1 ? 'only one place for it' : 'just as many places for them');
const remainEn = (left: number): string => `The board has ${countEn(left, 'mine')} left`;

const nameEn = ({ number, side }: NamedClue): string => (side ? `${side} ${number}` : String(number));
const allowsEn = (clue: NamedClue): string => `the ${nameEn(clue)} says that the “?” cells hold ${NUMERALS[clue.left - 1]} at most`;

const proofs = {
  rules: {
    one: 'One number', two: 'Two numbers', several: 'Several numbers', count: 'The mine count',
  },
  pattern: (name) => `The ${name} pattern`,
  reducedPattern: (name) => `A hidden ${name} pattern`,
  safe: (count) => (count === 1 ? 'the yellow cell is safe' : 'the yellow cells are safe'),
  mined: (count) => (count === 1 ? 'the purple cell is a mine' : 'the purple cells are mines'),
  both: (safe, mined) => `${mined} and ${safe}`,

  empty: (so) => `The outlined cell is empty: no mine touches it. So ${so}.`,
  satisfied: ({ number }, so) => `The outlined ${number} already has ${['its mine', 'both its mines'].at(number - 1) ?? 'all its mines'}. So ${so}.`,
  crowded: (clue, so) => `The outlined ${clue.number} ${needsEn(clue)} and has ${roomEn(clue.left)}. So ${so}.`,
  enough: (full, telling, so) => `The ${nameEn(telling)} says that ${NUMERALS[telling.left - 1]} of the “?” cells ${telling.left === 1 ? 'is a mine' : 'are mines'}. ${telling.left === 1 ? 'That mine touches' : 'Those mines touch'} the ${nameEn(full)} too, ${full.left < full.number ? 'whose other mines are found' : 'which has no others'}. So ${so}.`,
  short: (limiting, needy, so) => `The ${nameEn(needy)} ${needsEn(needy)}. But ${allowsEn(limiting)}. So ${so}.`,
  several: (so) => `However you place the mines around the outlined numbers, ${so}.`,
  run: (so) => `Each outlined number either has all its mines, or has just enough places for them. So ${so}.`,
  allFound: (so) => `Every mine on the board is already found. So ${so}.`,
  allMines: (left, so) => `${remainEn(left)} and ${roomEn(left)}. So ${so}.`,
  allNeeded: (left, so) => `${remainEn(left)}, and the outlined numbers need ${left === 1 ? 'it' : 'them all'}. So ${so}.`,
  overflow: (left, most, so) => `${remainEn(left)}. Only ${most} can fit by the outlined numbers. So ${so}.`,
  counted: (left, so) => `${remainEn(left)}. The numbers add up only if ${so}.`,

  groundwork: 'Simple things first',
  simply: (so) => `The numbers nearby already show that ${so}.`,
  supposition: 'What if…',
  suppose: (mine) => `Imagine that the orange cell ${mine ? 'is a mine' : 'has no mine'}. What then?`,
  cases: ['The first case', 'The second case'],
  inCase: (mine) => (mine
    ? 'Let’s test one more orange cell. First imagine that it is a mine.'
    : 'Now the other way: imagine that the orange cell has no mine.'),
  consequence: 'Then…',
  cleared: (count) => (count === 1 ? 'the blue cell has no mine' : 'the blue cells have no mines'),
  clash: 'It does not add up!',
  excess: ({ number, left }) => `But then the ${number} framed in red touches ${NUMERALS[number - left - 1]} mines. That is too many!`,
  lack: (clue, places) => `But the ${clue.number} framed in red ${needsEn(clue)}, and ${PLACES.at(places) ?? 'fewer places are left'}!`,
  tooTight: (limiting, needy) => `The ${nameEn(needy)} ${needsEn(needy)}. But ${allowsEn(limiting)}. They will not fit!`,
  conclusion: 'The answer',
  therefore: (hasCases, so) => `${hasCases ? 'Neither way works' : 'That cannot be'}. So in fact ${so}.`,
} satisfies typeof ru.proofs;

const review = {
  outcomes: {
    won: 'Won', lost: 'Lost', playing: 'Unfinished', ready: 'Not begun',
  },
  headlines: {
    blunder: () => 'You opened a mine that could have been worked out.',
    fatalGuess: () => 'A guess ended the game, though there was a safe cell.',
    guess: (chance) => `One guess was not needed: its risk was ${chance}.`,
    guesses: (chance, count) => `${count} guesses were not needed, and the worst had a risk of ${chance}.`,
    unlucky: () => 'Just bad luck: there was no way but to guess.',
    forced: () => 'No mistakes: you guessed only when you had to.',
    undecided: () => 'No mistakes were found, but some moves were too hard to judge.',
    clean: () => 'A clean game, without a single guess.',
  },
  toWorst: 'See the worst move',
  toGuess: 'See that move',
  toPause: 'See the slowest move',
  figures: 'All the figures',
  accuracy: 'Accuracy',
  short: { efficiency: 'Eff.', accuracy: 'Acc.' },
  openings: 'Openings',
  islands: 'Islands',
  clicks: { left: 'Left', right: 'Right', double: 'Double' },
  flags: 'Flags',
  yes: 'yes',
  no: 'no',
  terms: 'ZiNi estimates the fewest clicks with flags. Accuracy is the share of moves that were neither mistakes nor needless guesses. An opening is an area of empty cells; an island is a group of numbers that touch no opening. Left clicks open a cell, right clicks flag it, and double clicks open a number’s neighbours.',
  doubtful: 'The file says that the game was won, but its moves do not get there.',
  trail: 'Mouse path',
  pauses: 'Longest pauses',
  why: 'Why?',
  firstMove: 'The first move.',
  moves: {
    flag: 'A flag.', question: 'A question mark.', unmark: 'A mark is removed.', waste: 'A wasted click.', assist: 'A hint is used.', takeBack: 'The move is taken back.', open: 'A cell is opened.', chord: 'A number’s neighbours are opened.', flagAround: 'A number’s neighbours are flagged.',
  },
  totals: {
    safe: 'Safe moves', forced: 'Forced guesses', needless: 'Needless guesses', blunder: 'Mistakes', undecided: 'Not judged',
  },
} satisfies typeof ru.review;

const ideas = {
  number: 'The numbers',
  flags: 'All mines found',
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
  practise: 'Practise',
  missed: 'What you miss most often',
} satisfies typeof ru.ideas;

const school = {
  shown: {
    neighbours: [
      'Mines hide in the covered cells. The yellow cell has none: press it.',
      'A number counts the mines in the eight cells around it.',
      'This is a 2, and here are its two mines. The diagonal one counts too.',
    ],
    number: [
      'This 1 has only one covered cell next to it. That must be the mine! Press that cell to flag it.',
      'A flag marks a mine, so that you do not open it by accident.',
    ],
    flags: [
      'One mine already has a flag. Now open the yellow cell.',
      'The 1 needs one mine, and that mine is already found.',
      'So the other cells next to it have no mines. You can open them safely.',
    ],
    chord: [
      'Press the outlined 1. Yes, the number itself!',
      'The 1 already had its flag, so both safe cells opened at once.',
      'This trick is called a chord. But if a flag is wrong, a chord opens a mine.',
    ],
    '1-1': [
      'Two 1s side by side give away a safe cell. Open the yellow one.',
      'The left 1 says that one of the “?” cells is a mine.',
      'That mine touches the right 1 too. A 1 cannot have a second mine.',
      'So its third cell, the yellow one, is safe.',
    ],
    '1-2': [
      'A 1 next to a 2 gives away a mine. Put a flag on the purple cell.',
      'Look: the 2 needs two mines, and has three cells for them.',
      'The 1 says that only one of the “?” cells is a mine.',
      'So the other mine is in the third cell, the furthest from the 1.',
    ],
    '1-2-1': [
      'See the 1-2-1? Open the yellow cell that faces the 2.',
      'The outlined pair is a 1-2. Its mine is in the purple cell, the furthest from the 1.',
      'This pair is the same pattern backwards: 2-1. It gives away the second mine.',
      'The 2 has both its mines. So the yellow cell is safe.',
    ],
    '1-2-2-1': [
      'See the 1-2-2-1? Put a flag on the purple cell.',
      'The outlined pair is a 1-2. Its mine is in the purple cell, the furthest from the 1.',
      'This pair is the same pattern backwards: 2-1. It gives away the second mine.',
      'The 1s need no more mines. So the yellow cells are safe.',
    ],
    reduction: [
      'These 2s are simpler than they look. Open the yellow cell.',
      'The flag touches both 2s. Each has just one mine left to find.',
      'That makes a 1-1. The second mine of the left 2 is in one of the “?” cells.',
      'It is the second mine of the right 2 as well. So the yellow cell is safe.',
    ],
    holes: [
      'The lower 1 is like a hole in a wall of covered cells. Open any yellow cell behind it.',
      'The upper 1 says that one of the “?” cells is a mine.',
      'That mine touches the 1 in the hole too. A 1 cannot have a second mine.',
      'So all three cells behind the hole are safe.',
    ],
    corners: [
      'A 4 stands in the corner. Put a flag on any purple cell.',
      'Look: the 4 needs four mines, and has five cells for them.',
      'The 1 says that only one of the “?” cells is a mine.',
      'So the 4 has its other three mines in the three purple cells.',
    ],
    chain: [
      'Open the yellow cell. Then we will see why it could not be a mine.',
      'Imagine that this cell is a mine.',
      'Now both 1s have their mine. Then the blue cells have no mines.',
      'But the 2 needs two mines, and there is no place for the second. It does not add up!',
      'So the yellow cell could not be a mine.',
    ],
    count: [
      'No number reaches this corner. Open the yellow cell all the same.',
      'The counter at the top says that one mine is left.',
      'And the 1 says that this mine is in one of the “?” cells.',
      'So all the other cells are safe.',
    ],
    odds: [
      'Sometimes you have to guess. Take a chance: open the yellow cell.',
      'The 1 had one mine among three cells. The risk was one in three.',
      'The 2 has two mines among three cells. That is twice as risky.',
      'The other 17 cells hold 8 mines: nearly one in two. The risk was lowest next to the 1.',
    ],
  },
  howToFlag: {
    touch: 'The flag button was chosen for you here. In a game, choose it yourself, or hold your finger on a cell.',
    mouse: 'In a game, flag a cell with a right click, or with the F key.',
  },
  followMarks: 'For now, press the marked cell.',
  useDig: 'This cell needs opening. Choose the spade button, and press it again.',
  useFlag: 'This cell needs a flag. Choose the flag button, and press it again.',

  lessons: {
    number: { tip: 'Look for a 1 with one covered cell next to it, or a 2 with two.', rule: 'A number tells how many mines are around it.' },
    flags: { tip: 'Look for numbers whose mines all have flags.', rule: 'Once a number has all its mines, its other cells are safe.' },
    chord: { tip: '', rule: 'When a number has all its flags, press it.' },
    '1-1': { tip: 'Look for two 1s that share a mine.', rule: 'When two 1s share a mine, their other cells are safe.' },
    '1-2': { tip: 'Look for a 1 next to a 2.', rule: 'In a 1-2, the cell furthest from the 1 is a mine.' },
    '1-2-1': { tip: 'Look for 1-2-1 in a row.', rule: '1-2-1 along covered cells: the mines face the 1s.' },
    '1-2-2-1': { tip: 'Look for 1-2-2-1 in a row.', rule: '1-2-2-1 along covered cells: the mines face the 2s.' },
    reduction: { tip: 'A 2 with one flag next to it counts as a 1. Look for 1-1 or 1-2 that way.', rule: 'Subtract the flags: a 3 with one flag is a 2.' },
    holes: { tip: 'Look for a hole: a number between two covered cells.', rule: 'If a hole’s mines are all at its sides, none is behind it.' },
    corners: { tip: 'Compare two numbers that share cells.', rule: 'You can compare any two numbers that share cells.' },
    chain: { tip: 'Imagine a mine in a cell: do the numbers add up?', rule: 'If a mine would make a number wrong, the cell is safe.' },
    count: { tip: '', rule: 'Near the end, look at the mine counter.' },
    odds: { tip: 'If a cell touches two numbers, use the higher risk.', rule: 'If you must guess, choose the cell with the lowest risk.' },
  },
  oddsShown: (least) => `Here is the risk in each cell, in percent. The lowest is ${least}.`,
  playLevel: { easy: 'Play on easy', medium: 'Play on medium' },

  flag: (count) => (count === 1 ? 'Find a mine and flag it.' : `Find ${count} mines and flag them.`),
  flagMore: (count) => `Got one! Find ${count} more.`,
  openMore: (count) => `Good! ${countEn(count, 'cell')} to go.`,
  goals: {
    open: 'Open a cell that is sure to be safe.',
    clear: 'Open every cell that has no mine.',
    chord: 'Find a number whose mines all have flags. Press it.',
    guess: 'Open the cell with the least risk.',
  },
  mines: (count) => `Mines left: ${count}`,
  fromYourGame: 'This spot is from a game of yours. Its flags are right.',
  fromThisLoss: 'This spot is from your game: the outlined cell blew up.',

  solved: {
    flag: 'Every flag is sure to be on a mine.',
    open: 'No mine could have been there.',
    clear: 'Every safe cell is open. That is how you win!',
    chord: 'One press instead of several.',
    guess: 'No cell had a lower risk.',
  },
  mayBeMine: 'That is a guess. The mines could lie like this, and then the orange cell blows up.',
  mayBeSafe: 'That is a guess. The mines could lie like this, and then the orange cell has no mine.',
  isMine: 'Careful, the orange cell is a mine! Do not open it: flag it.',
  isSafe: 'The orange cell has no mine. See how the mines could lie.',
  risky: (chance, least) => `The risk here is ${chance}. There is a cell where it is only ${least}.`,
  unchorded: 'Yes, that cell is safe. But there is a faster way: press the number next to it.',
  unflagged: 'That flag is right. Let it stay.',
  unready: 'This number opens nothing. Find one that has all its flags, and still touches covered cells.',

  drills: 'Your own mistakes',
  drillSolved: (idea) => `The lesson for this is “${idea}”.`,
  drillsDue: (count) => `Due for practice: ${count}`,
  drillsLater: (date) => `Next practice: ${date}`,
  drillsNone: 'Positions where you took a needless risk will appear here',
  drillsSoon: 'Next practice: in a few minutes',
  moreDrills: 'More',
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
  classic: 'Classic look',
  classicNote: 'Grey cells, a smiley and digital counters',
  speed: 'Playing for speed',
  speedNote: 'Hundredths of a second, 3BV/s and the totals of this session',
  hideClock: 'Hide the clock',
  hideClockNote: 'It runs unseen, and the time is shown when the game ends',
  countFlags: 'Dim finished numbers',
  countFlagsNote: 'A number fades once it has all its flags, and turns red if it has too many',
  tooManyFlags: 'too many flags',
  flagAround: 'Flag by pressing a number',
  flagAroundNote: 'When only mines are left around a number, a press flags them all. The records mark such a win',
  hold: 'Long press',
  holds: { short: 'Shorter', usual: 'Usual', long: 'Longer' },
  questionMarks: 'Question marks',
  questionMarksNote: 'A flag turns into a question mark before it goes',
  zoom: 'Cell size',

  kinds: { tricky: 'tricky', classic: 'random mines' },
  flagless: 'no flags',
  flaggedAround: 'with auto-flags',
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
  touch: 'Touch',
  mouse: 'Mouse',
  gestures: {
    touch: [
      ['Open', 'tap a cell'],
      ['Flag', 'a long press, or the “Flag” button and a tap'],
      ['Open neighbours', 'tap a number'],
      ['Move the board', 'drag it'],
      ['Zoom', 'pinch with two fingers'],
    ],
    mouse: [
      ['Open', 'the left button'],
      ['Flag', 'the right button'],
      ['Open neighbours', 'click a number with the left button, both or the middle one'],
      ['The cell under the pointer', 'Space opens it, and F flags it'],
      ['A new game after a result', 'Space or the middle button'],
      ['Move the board', 'drag it'],
      ['Zoom', 'Ctrl and the wheel'],
    ],
  },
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
