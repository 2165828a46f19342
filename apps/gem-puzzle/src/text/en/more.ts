import { countEn } from '@igroteka/ui-kit/language';
import { formatNumber } from '@igroteka/ui-kit/language/format';
import type { PuzzleError } from '../../formats/puzzle.ts';
import { GAP } from '../../rules/board.ts';
import type { MethodStage } from '../../solver/method/stages.ts';
import type ru from '../ru/more.ts';
import school, { named } from './school.ts';

function stageName({ kind, tiles }: MethodStage): string {
  switch (kind) {
    case 'tile': return `Tile ${tiles[0]}`;
    case 'row-end': return `End of row, ${tiles.join('\u00a0and\u00a0')}`;
    case 'column-end': return `End of column, ${tiles.join('\u00a0and\u00a0')}`;
    case 'corner': return 'The last corner';
  }
}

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
    case 'unsolvable': return (error.twin
      ? 'This position is unsolvable here, where the gap ends last, but it fits the goal with the gap first. Its twin is the same puzzle, turned half round and renumbered.'
      : 'This position is unsolvable.')
      + (error.spiral ? ' It may be meant for another goal: the tiles in a spiral, with the gap in the middle.' : '')
      + (error.twin ? '' : ' Swap any two tiles to mend it.');
    case 'other-goal': return `This board is meant for another goal, with the gap in row ${error.row}, column ${error.column}. Here the gap ends last.${
      error.twin ? ' Its twin is the same puzzle, turned half round and renumbered.' : ' To play it towards our goal, paste only its rows.'}`;
    case 'several': return `This text holds ${error.boards} boards. Leave just one.`;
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
  ...school,
  result: {
    solved: 'Every tile is in place',
  },
  review: {
    looking: 'Looking for wasted moves…',
    stage: (tiles, wasted) => `The biggest loss: ${countEn(wasted, 'extra move')} on ${named(tiles)}.`,
    stretch: (from, to, wasted) => (
      `${from === to ? `Move ${to}` : `Moves ${from}–${to}`} cost ${countEn(wasted, 'extra move')}.`
    ),
    noWaste: 'No wasted moves were found.',
    slowest: (series, board, time) => `${series}: board ${board} took longest, ${time}.`,
    show: 'Show me',
    shorter: 'A better way',
    shortest: (yours, best) => `You took ${yours}; the shortest is ${best}.`,
    found: (yours, best) => `You took ${yours}; the computer took ${best}.`,
    perfect: (yours) => `You took ${yours}: the shortest way!`,
    chart: 'Moves to the goal',
    chartLabel: (first, last) => `Moves to the goal: ${first} at the start, ${last} at the end`,
    unproved: '○ is an estimate',
    better: 'Best way from here',
    searching: 'Looking for the shortest way…',
    betterLine: (moves, optimal) => `${optimal ? 'The shortest way' : 'The computer’s way'}: ${moves}.`,
    instead: (moves) => `You\u00a0took\u00a0${moves}.`,
    back: 'Back to the game',
    previousBoard: 'Previous board',
    nextBoard: 'Next board',
    reviewBoard: 'Review this board',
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
    byMoves: 'Most wasted moves',
    byTime: 'Most time',
    byBoth: 'Most time, and most wasted moves',
    cost: (moves, par, time) => `${moves} in ${time}; the target is\u00a0${par}`,
    withinPar: 'No stage went over its target.',
    drill: 'Practise',
    columns: ['Stage', 'Moves', 'Target', 'Time'],
    aboutPar: 'The target is how many moves the school’s method takes from the same position. Choose a stage to play it again.',
  },
  photo: {
    noPicture: 'No picture',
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
    twin: 'Open the twin',
    formats: 'Paste a board, moves or a link. A board with moves opens in review, and a picture goes onto the tiles.',
    asText: 'As text',
    copyBoard: 'Copy the board',
    copyGame: 'Board and moves',
    options: {
      hover: ['Hover control', 'Tiles slide as soon as the mouse or a finger is over them'],
      animate: ['Animation', 'Without it, tiles change places at once'],
      letters: ['WASD keys', 'They work like the arrows, in any layout. N is a new game, H a hint and P a pause'],
      hideClock: ['Hide the clock', 'It runs unseen, and the time is shown when the game ends'],
      precise: ['Precise results', 'Hundredths of a second, averages, TPS and splits beside the board. Space gives the next shuffle'],
    },
    course: 'Mode',
    courseNote: 'A marathon or a relay is several boards in a row, on one clock',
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
      'Press or drag a tile in the gap’s row or column. A far tile pushes the ones between.',
      'Colours show the order: solve the top row and the left column first, then the next layer.',
      'Stuck? The School has lessons. Or press “Hint” and then “Teach me”, to be guided through any game.',
      'Each tile slid is one move. Undone moves do not count, but the clock runs on.',
      'A game with “Hint”, “Teach me” or “Solve” sets no record.',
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
