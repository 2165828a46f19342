import { countEn } from '@igroteka/ui-kit/language';
import { formatNumber } from '@igroteka/ui-kit/language/format';
import type { PuzzleError } from '../../formats/puzzle.ts';
import { GAP } from '../../rules/board.ts';
import type { MethodGoal } from '../../solver/method/goal.ts';
import type { MethodStage } from '../../solver/method/stages.ts';
import type ru from '../ru/more.ts';

function goalSentence({ kind, stage, tiles: [tile, next] }: MethodGoal): string {
  const [first, last] = stage.tiles;
  const isRow = stage.kind === 'row-end';
  switch (kind) {
    case 'round': return `Take the gap to the frame without moving tile ${tile}.`;
    case 'carry': return `Carry tile ${tile} to the frame: bring the gap in front of it for each step.`;
    case 'park': return `A ${isRow ? 'row' : 'column'} ends with a pair: first put ${last} where ${first} belongs.`;
    case 'free': return `Tile ${first} is trapped: take it to the frame, two cells ${isRow ? 'below' : 'right of'} the corner.`;
    case 'return': return `Put ${last} back where ${first} belongs, and leave ${first} alone.`;
    case 'bring': return `Now put ${first} just ${isRow ? 'below' : 'right of'} ${last}, without moving ${last}.`;
    case 'roll': return `Take the gap to the frame, and roll both tiles in: ${tile}, then ${next}.`;
    case 'spin': return 'Move the last three tiles round in a circle until they are home.';
  }
}

function stageName({ kind, tiles }: MethodStage): string {
  switch (kind) {
    case 'tile': return `Tile ${tiles[0]}`;
    case 'row-end': return `The row’s end, ${tiles.join('\u00a0and\u00a0')}`;
    case 'column-end': return `The column’s end, ${tiles.join('\u00a0and\u00a0')}`;
    case 'corner': return 'The last corner';
  }
}

const countMoves = (count: number): string => countEn(count, 'move');
const listed = (tiles: readonly number[]): string => new Intl.ListFormat('en-GB').format(tiles.map(String));

function explainFault(error: PuzzleError): string {
  const name = (tile: number): string => (tile === GAP ? 'the gap' : `tile ${tile}`);
  switch (error.cause) {
    case 'empty': return 'There is no board here.';
    case 'unknown-tile': return `Row ${error.row} has “${error.found}” in cell ${error.column}, where a tile’s number should be.`;
    case 'ragged': return `The rows differ in length: row ${error.row} has ${error.length}, and needs ${error.expected}.`;
    case 'not-square': return `The board is not square: it is ${error.rows} by ${error.columns}.`;
    case 'tile-count': return `A board has 9, 16, 25, 36, 49 or 64 cells, and this has ${error.count}.`;
    case 'size': return `A board is from 3 × 3 to 8 × 8, and this is ${error.size} × ${error.size}.`;
    case 'repeated': return `Row ${error.row} repeats ${name(error.tile)}, and ${name(error.missing)} is missing.`;
    case 'out-of-range': return `Tile ${error.tile} in row ${error.row} does not belong, and ${name(error.missing)} is missing.`;
    case 'missing': return `The board is missing ${name(error.missing)}.`;
    case 'stated-size': return `The size is given as ${error.stated} × ${error.stated}, but the board is ${error.size} × ${error.size}.`;
    case 'seed': return 'This is a seed of Simon Tatham’s Fifteen, and holds no tiles. Copy the game ID instead: it looks like “4x4:14,4,5,…”.';
    case 'other-link': return 'This is a link to another program or site, and holds no board that this game reads. Copy the tiles as text.';
    case 'too-wordy': return `The text is too long: the limit is ${formatNumber(error.most)} tiles, moves and words.`;
    case 'too-long': return `There are too many moves: the limit is ${formatNumber(error.most)}.`;
    case 'unsolvable': return error.twin
      ? 'This position is unsolvable here, where the gap ends last, but it fits the goal with the gap first. Its twin is the same puzzle, turned half round and renumbered.'
      : 'This position is unsolvable. Swap any two tiles to mend it.';
    case 'solved': return 'This board is already solved.';
    case 'unknown-move': return `Move ${error.move} is “${error.found}”, and should be U, D, L or R.`;
    case 'bad-count': return `Move ${error.move} is “${error.found}”, but a move slides 1 to 7 tiles.`;
    case 'impossible-move': return `Move ${error.move} (${error.found}) is impossible: there is no tile on that side. A letter is the way that the tile goes.`;
    case 'past-goal': return `The board is solved after move ${error.move}, but the moves go on.`;
  }
}

export default {
  explainFault,
  ways: {
    U: 'up', D: 'down', L: 'left', R: 'right',
  },
  coach: {
    searching: 'Looking for a way…',
    hint: (tile, way) => `Slide tile ${tile} ${way}.`,
    hintMarked: (way) => `Slide the marked tile ${way}.`,
    left: (moves) => `${moves} to go.`,
    solving: 'Solving',
    plan: (moves, optimal) => (optimal ? `${moves}, the shortest way` : `${moves}, maybe not the shortest`),
    progress: (made, total) => `Move ${made} of ${total}`,
    hold: 'Hold',
    stop: 'Stop, my turn',
    copyMoves: 'Copy the moves',
  },
  teach: {
    title: 'Teach me',
    goal: goalSentence,
    strayed: { wandered: 'The arrows show the way.', disturbed: 'A locked tile has moved.' },
    help: {
      none: 'Hint', goal: 'Show the way', path: 'Do it for me', autoplay: 'I’ll go on',
    },
    target: (row, column) => `The frame is at row ${row}, column ${column}.`,
    path: (tiles) => `Slide in turn: ${tiles.join(', ')}.`,
    keys: 'Keys (the way each tile goes):',
    leave: 'Stop teaching',
  },
  result: {
    searching: 'Looking for the shortest way…',
    shortest: (yours, best) => `You took ${yours}; the shortest is ${best}.`,
    found: (yours, best) => `You took ${yours}; the solver found ${best}.`,
    perfect: 'That is the shortest way!',
    record: 'A new record!',
    places: (byMoves, byTime) => `Rank ${[
      byMoves && `by\u00a0moves:\u00a0${byMoves}`, byTime && `by\u00a0time:\u00a0${byTime}`,
    ].filter(Boolean).join(', ')}.`,
    dailyResult: 'Daily result',
    previousBoard: 'Previous board',
    nextBoard: 'Next board',
    reviewBoard: 'Review this board',
    chart: 'Moves to the goal',
    chartLabel: (first, last) => `Moves to the goal: ${first} at the start, ${last} at the end`,
    unproved: '○ is an estimate',
    stretch: (from, to, wasted) => (
      `${from === to ? `Move ${to}` : `Moves ${from}–${to}`} wasted ${countEn(wasted, 'move')}`
    ),
    worst: 'Biggest loss',
    noWaste: 'No wasted moves were found.',
    better: 'Best line from here',
    betterLine: (moves, optimal) => `${optimal ? 'The shortest way' : 'The solver’s way'}: ${moves}`,
    instead: (moves) => `The game took ${moves}.`,
    back: 'Back to the game',
  },
  series: {
    relay: 'Relay',
    marathon: (boards) => `Marathon of\u00a0${boards} boards`,
  },
  speed: {
    sitting: 'Session',
    openSitting: 'Session and splits',
    afresh: 'Start the session afresh',
    empty: 'Your solves will appear here. Space gives the next shuffle.',
    averages: 'Averages',
    current: 'Now',
    best: 'Best',
    record: 'Record',
    single: 'Single',
    terms: 'ao5, ao12 and ao100 are the means of 5, 12 and 100 solves in a row, less the best and the worst. TPS is moves a second.',
    solves: 'Solves',
    count: 'Solves',
    mean: 'Mean',
    number: '#',
    excess: 'Over',
    excessInFull: 'Moves over the shortest way',
    estimate: '≈ is over the solver’s way: there may be a shorter one.',
    splits: 'Splits',
    againstRecord: 'vs record',
    parts: { fringe: 'Layer', rows: 'Row', grids: 'Grid' },
    lastRows: (size) => `Rows ${size - 1}–${size}`,
    board: (place) => `Board ${place}`,
  },
  stages: {
    name: stageName,
    title: 'Stages of the solve',
    open: 'Stages',
    byMoves: 'Most moves over par',
    byTime: 'Longest',
    byBoth: 'Longest, and most moves over par',
    cost: (moves, par, time) => `${moves} for a par of ${par}, ${time}`,
    withinPar: 'No stage went over par.',
    drill: 'Drill it',
    columns: ['Stage', 'Moves', 'Par', 'Time'],
    aboutPar: 'Par is what the school’s method takes from the same position. Choose a stage to play it again.',
  },
  lessons: {
    par: 'Par',
    aboutTeaching: 'Your game step by step, for no record',
    done(made, par) {
      if (made === par) return 'Right on par!';
      return made < par ? 'Under par!' : `Done, ${countMoves(made - par)} over par.`;
    },
    method: {
      round: {
        title: 'Round a tile',
        tasks: [
          [
            'The aim is to put the tiles in order. A tile next to the gap slides into it with a tap, or with an arrow key.',
            'A tile can only move into the gap. To move 1 left, first take the gap to its left. Tap the tiles along the arrows.',
          ],
          ['Now 1 must go up. Go round it on either side, and stop above it. Par is how many moves that takes.'],
        ],
        rule: 'Watch the gap: it goes to where the tile must step next.',
      },
      carry: {
        title: 'Carrying a tile',
        tasks: [
          ['Start with tile 1, which belongs in the top left corner. Bring the gap in front of it, slide it in, and repeat.'],
          ['Tiles with a lock are home: go round them. When the way is diagonal, take the tile in a zigzag, which is shorter.'],
          ['Now on your own: put 2 to the right of 1. Leave 1 alone.'],
        ],
        rule: 'Every tile of a row goes in like this, but for the last two.',
      },
      row: {
        title: 'The end of a row',
        tasks: [
          [
            'Once 3 is home, 4 cannot get into the corner. So the last two tiles of a row go in as a pair.',
            'It takes three steps: 4 to where 3 belongs, then 3 just below it, then the gap to the corner, and both roll in.',
          ],
          ['Again, but find the way yourself: the last tile to its neighbour’s place, the neighbour below it, and roll both in.'],
          ['Now on your own, in the second row: 8 to where 7 belongs, then 7 below it. Take the gap to the row’s end and roll both in.'],
        ],
        rule: 'The last tile to its neighbour’s place, the neighbour below it, and both roll in.',
      },
      trap: {
        title: 'The corner trap',
        tasks: [
          [
            'Sometimes 4 is where 3 belongs, but 3 is stuck in the corner. It cannot get out without moving 4.',
            'So let 4 move: take 3 two cells down. Then put 4 back where 3 belongs, and end the row as usual.',
          ],
          ['Again, but find the way yourself: take the trapped tile away, put the last one back, line them up, and roll both in.'],
          ['Now on your own: 7 is trapped. Take it two cells down, put 8 back where 7 belongs, and end the row.'],
        ],
        rule: 'Take a trapped tile two cells from the corner, and start the pair again.',
      },
      column: {
        title: 'A column’s end',
        tasks: [
          [
            'After the top row comes the left column, from the top down. Its last two tiles go in as a pair too.',
            'It is the same trick on its side: 13 to where 9 belongs, then 9 to its right, then the gap to the corner, and both roll in.',
          ],
          ['There is a trap here too: 9 is stuck in the bottom corner. The way out is the same, but to the right.'],
          ['Now on your own: 13 to where 9 belongs, then 9 to its right. Take the gap to the bottom corner and roll both in.'],
        ],
        rule: 'The top row and the left column make a layer. Its tiles share a colour.',
      },
      'two-rows': {
        title: 'The last two rows',
        tasks: [
          [
            'The last two rows cannot be solved one by one. Solve them together, by columns from the left: 9 and 13, then 10 and 14.',
            'Each column is a pair that you know. Three tiles will be left in the corner: just turn them round in a circle.',
          ],
          ['Now on your own: put in 9 and 13 as a pair, then 10 and 14. Turn the last three tiles round in a circle.'],
        ],
        rule: 'The last two rows go by columns, and the corner is turned round.',
      },
      whole: {
        title: 'A whole board',
        tasks: [
          ['You know every trick. Solve the top row, then the left column. That leaves a 3×3 board: do the same with it.'],
          ['Now on your own. A row, then a column; the last two tiles as a pair. When one colour is done, go on to the next.'],
        ],
        rule: 'A 5×5 goes the same way: a row, a column, and a 4×4 is left.',
      },
    },
    parity: {
      title: 'No solution',
      introduction: [
        'Only 7 and 8 are swapped here, yet this board cannot be solved. Let’s see why.',
        'Read the tiles like a text. A pair in which the greater number comes first is an inversion. There is one here, tied by a thread.',
      ],
      sideways: {
        prompt: 'Slide a tile sideways, and see what becomes of the inversion.',
        wrong: 'That is a move down, which comes next. Slide 7 to the right.',
        right: 'A sideways move leaves the tiles in the same order. There is still one inversion.',
      },
      upright: {
        prompt: 'Now slide tile 6 down.',
        wrong: 'It has to be tile 6, just above the gap.',
        right: 'Tile 6 jumped over two others, and now there are 3 inversions. A move up or down changes their number by 2 or not at all.',
      },
      free: (total, left) => `Move as you like, and try to get an even number. Inversions: ${total}. Moves left: ${left}.`,
      alwaysOdd: 'The number of inversions is always odd, and a solved board has none. So there is no way to it from here.',
      evenSize: [
        'On a 4×4 board a tile jumps over three others, so odd turns to even. But the gap also moves to the next row.',
        'So add the rows below the gap to the inversions. If that sum is odd, it stays odd.',
      ],
      sum: (pairs, rows, left) => (
        `Move and check. Inversions and rows below the gap: ${pairs}\u00a0+\u00a0${rows}\u00a0=\u00a0${pairs + rows}. Moves left: ${left}.`
      ),
      rule: 'The sum is always odd, and it would have to be 0. Half of all boards are like this, but the game deals only those that can be solved.',
    },
    drill: {
      title: 'Stage drill',
      prompt: (tiles, made) => (
        `This position is from the game. Bring ${tiles.length > 1 ? 'tiles' : 'tile'} ${listed(tiles)} home, and keep what is solved. The game spent ${countMoves(made)} here.`
      ),
      before: (made) => `The game spent ${countMoves(made)}.`,
      toReview: 'To the review',
    },
  },
  photo: {
    numbers: 'Numbers on the tiles',
    own: 'Your own photo',
    remove: 'Delete the photo',
    removed: 'The photo is deleted.',
    restore: 'Bring it back',
    note: 'You can also drop or paste a photo onto the page. It stays on this device.',
    crop: 'Choose a square',
    frame: 'Frame: move it with the arrows',
    side: 'Frame size',
    done: 'Done',
    site: {
      missing: 'This site’s picture did not load, so the tiles show numbers.',
      unreadable: 'This site’s file is no picture, or is over 30 MB, so the tiles show numbers.',
    },
    errors: {
      'too-large': 'This file is over 30 MB. Choose a smaller photo.',
      'too-many-pixels': 'This picture is too large: it has over 120 megapixels. Choose a smaller photo.',
      'not-a-picture': 'This file does not open as a picture. JPEG, PNG, WebP and GIF will do.',
    },
  },
  dialogs: {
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
      precise: ['Precise results', 'Hundredths of a second, averages, TPS and splits beside the board. Space gives the next shuffle'],
    },
    course: 'Mode',
    courseNote: 'Several boards in a row on one clock, with records of their own',
    oneBoard: 'One board',
    marathon: (boards) => `Marathon of\u00a0${boards}`,
    relay: 'Relay down to 3\u00a0×\u00a03',
    scheme: 'Tile colours',
    schemes: { fringe: 'Fringe', rows: 'Rows', grids: 'Grids' },
    bestAverage: (count) => `Best ao${count}`,
    copyBoards: 'Copy the boards',
    inBoard: (place, fault) => `Board ${place}. ${fault}`,
    noCourse: (boards) => `These ${boards} boards make no marathon and no relay. A marathon has 5, 10 or 42 boards of one size; in a relay each board is a size smaller than the last, down to 3\u00a0×\u00a03.`,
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
  },
} satisfies typeof ru;
