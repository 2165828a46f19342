// The tasks that open the lessons: a drawn position, the one tap that is asked for, and the marks
// of each card. A scene is written as in `formats/scene.ts`. A cell is its row and column, from 0,
// as two digits: 23 is row 2, column 3. The words are `school.shown`, a sentence for each card.

/** The cells that carry each mark. `around` lights a cell's neighbours, and `odds` gives risks. */
export type CardMarks = Partial<Record<
'clue' | 'around' | 'shared' | 'safe' | 'mine' | 'known' | 'ifMine' | 'cleared' | 'clash' | 'odds', number[]
>>;

export interface ShownTask {
  scene: string;
  move: 'open' | 'flag' | 'chord';
  /** Any one of these solves it. */
  targets: number[];
  /** The prompt's marks, and then those of each page after the move. */
  cards: CardMarks[];
}

export const SHOWN_TASKS = {
  neighbours: {
    scene: '###*#/#*###/#####/##*##/*####',
    move: 'open',
    targets: [22],
    cards: [
      { safe: [22] },
      { around: [22], clue: [22] },
      { around: [22], clue: [22], mine: [11, 32] },
    ],
  },
  number: {
    scene: '...../...../..*#*/..###/..*##',
    move: 'flag',
    targets: [22],
    cards: [{ around: [11], clue: [11], mine: [22] }, { clue: [11] }],
  },
  flags: {
    scene: '...../...../..F#*/..###/..*##',
    move: 'open',
    targets: [23],
    cards: [{ safe: [23] }, { around: [12], clue: [12] }, { around: [12], clue: [12], safe: [23] }],
  },
  chord: {
    scene: '...../...../...../#F##*/*###*',
    move: 'chord',
    targets: [22],
    cards: [{ clue: [22] }, { clue: [22], safe: [32, 33] }, { clue: [22] }],
  },
  '1-1': {
    scene: '...../...../...../*##*#/#*###',
    move: 'open',
    targets: [32],
    cards: [
      { clue: [20, 21], safe: [32] },
      { clue: [20], shared: [30, 31] },
      { clue: [21], shared: [30, 31] },
      { clue: [21], shared: [30, 31], safe: [32] },
    ],
  },
  '1-2': {
    scene: '...../...../...../*#**#/#####',
    move: 'flag',
    targets: [32],
    cards: [
      { clue: [20, 21], mine: [32] },
      { around: [21], clue: [21] },
      { clue: [20], shared: [30, 31] },
      { clue: [20, 21], shared: [30, 31], mine: [32] },
    ],
  },
  '1-2-1': {
    scene: '...../...../...../#*#*#/####*',
    move: 'open',
    targets: [32],
    cards: [
      { clue: [21, 22, 23], safe: [32] },
      { clue: [21, 22], mine: [33] },
      { clue: [22, 23], known: [33], mine: [31] },
      { clue: [22], known: [31, 33], safe: [32] },
    ],
  },
  '1-2-2-1': {
    scene: '......../......../......../......../......../*##**##*/########/#*###*##',
    move: 'flag',
    targets: [54],
    cards: [
      { clue: [42, 43, 44, 45], mine: [54] },
      { clue: [42, 43], mine: [54] },
      { clue: [44, 45], mine: [53] },
      { clue: [42, 45], known: [53], safe: [51, 52, 55, 56] },
    ],
  },
  reduction: {
    scene: '...../F..../...../*##*#/#*###',
    move: 'open',
    targets: [32],
    cards: [
      { clue: [20, 21], safe: [32] },
      { clue: [20, 21] },
      { clue: [20, 21], shared: [30, 31] },
      { clue: [21], shared: [30, 31], safe: [32] },
    ],
  },
  holes: {
    scene: '...../...../...../#*.#*/#####',
    move: 'open',
    targets: [41, 42, 43],
    cards: [
      { safe: [41, 42, 43] },
      { clue: [22], shared: [31, 33] },
      { clue: [32], shared: [31, 33] },
      { clue: [32], shared: [31, 33], safe: [41, 42, 43] },
    ],
  },
  corners: {
    scene: '...##/...*#/...*#/#*#*#/#####',
    move: 'flag',
    targets: [13, 23, 33],
    cards: [
      { clue: [22], mine: [13, 23, 33] },
      { around: [22], clue: [22] },
      { clue: [21], shared: [30, 31, 32] },
      { clue: [22], shared: [31, 32], mine: [13, 23, 33] },
    ],
  },
  chain: {
    scene: '...../...../...../#*#*#/*####',
    move: 'open',
    targets: [32],
    cards: [
      { safe: [32] },
      { ifMine: [32] },
      { ifMine: [32], clue: [21, 23], cleared: [30, 31, 33, 34] },
      { ifMine: [32], clash: [22], cleared: [30, 31, 33, 34] },
      { safe: [32] },
    ],
  },
  count: {
    scene: '...../...../.FFFF/..*##/..###',
    move: 'open',
    targets: [34],
    cards: [
      { safe: [34] },
      {},
      { clue: [41], shared: [32, 42] },
      { shared: [32, 42], safe: [33, 34, 43, 44] },
    ],
  },
  odds: {
    scene: '.#*#*/#*#*#/*#*#*/#*#*#/*##*.',
    move: 'open',
    targets: [1],
    cards: [
      { safe: [1] },
      { clue: [0], odds: [1, 10, 11] },
      { clue: [44], odds: [33, 34, 43] },
      { odds: [2, 3, 4, 12, 13, 14, 20, 21, 22, 23, 24, 30, 31, 32, 40, 41, 42] },
    ],
  },
} satisfies Record<string, ShownTask>;

export type ShownName = keyof typeof SHOWN_TASKS;

/** The index of a cell that is written as its row and column. */
export const cellOf = (width: number, place: number): number => (
  Math.floor(place / 10) * width + (place % 10)
);
