// How hard a layout is, by definitions alone: any correct program gives the same grade. The board
// is played from its start, always with the easiest reasoning that decides a cell:
//
// 1. One clue: it lacks no mine, or as many as it has undecided cells.
// 2. Two clues: one lacks more mines than the other, by as many as it has undecided cells of its
//    own. Those are mines, and the other's own cells are safe. All such pairs make one step.
// 3. A knot: every cell that is the same in all layouts that fit the clues is decided at once.
//
// Play is taken as stuck at a knot that is too wide for a person, or at which the count of mines
// could tell anything. Daily boards depend on these definitions, so they may never change.
import { countClues, neighbours, type Size } from './grid.ts';

export interface Grade {
  pairSteps: number;
  knots: number;
  /** Where play got stuck: how many cells were undecided, and those of them that touch a clue. */
  stuck?: { left: number; frontier: number[] };
}

/** A knot is too wide if cells that clues link together have more layouts than this. */
const MOST_LAYOUTS = 200;

/** A game in play. The counts are of each cell's undecided neighbours: the safe, then the mined. */
interface Position {
  around: readonly (readonly number[])[];
  isDecided: Uint8Array;
  isOpen: Uint8Array;
  counts: [Int8Array, Int8Array];
}

function byTwoClues(position: Position, clues: readonly number[]): number[] {
  const { around, isDecided, counts: [safe, mines] } = position;
  const found: number[] = [];
  const ownCells = (one: number, other: number): number[] => (
    around[one].filter((cell) => !isDecided[cell] && !around[other].includes(cell))
  );
  const shared = new Uint8Array(around.length);
  for (const one of clues) {
    for (const cell of around[one]) {
      if (!isDecided[cell]) for (const other of around[cell]) shared[other] += 1;
    }
    for (const other of clues) {
      const own = safe[one] + mines[one] - shared[other];
      const hasOwn = own > 0 || safe[other] + mines[other] > shared[other];
      if (shared[other] > 0 && hasOwn && mines[one] - mines[other] === own) {
        found.push(...ownCells(one, other), ...ownCells(other, one));
      }
      shared[other] = 0;
    }
  }
  return found;
}

/** Lists the layouts of the cells that clues link to `first`, and marks those as listed. */
function listRegion({ around, isOpen, counts }: Position, first: number, isListed: Uint8Array) {
  const cells = [first];
  isListed[first] = 1;
  const cluesAt: number[][] = [];
  for (const cell of cells) {
    const clues = around[cell].filter((near) => isOpen[near]);
    cluesAt.push(clues);
    for (const clue of clues) {
      for (const near of around[clue]) {
        if (!isListed[near]) cells.push(near);
        isListed[near] = 1;
      }
    }
  }
  const wasSeen = [cells.map(() => false), cells.map(() => false)];
  let [layouts, fewest, most] = [0, Infinity, 0];

  /** Tries the cell as safe and as a mine, wherever each of its clues has one of those to spare. */
  function fits(index: number, mines: number): boolean {
    if (index === cells.length) {
      layouts += 1;
      fewest = Math.min(fewest, mines);
      most = Math.max(most, mines);
      return true;
    }
    let isPossible = false;
    for (let mine = 0; mine <= 1 && layouts <= MOST_LAYOUTS; mine += 1) {
      const spare = counts[mine];
      let hasRoom = true;
      for (const clue of cluesAt[index]) {
        spare[clue] -= 1;
        hasRoom &&= spare[clue] >= 0;
      }
      if (hasRoom && fits(index + 1, mines + mine)) {
        wasSeen[mine][index] = true;
        isPossible = true;
      }
      for (const clue of cluesAt[index]) spare[clue] += 1;
    }
    return isPossible;
  }

  fits(0, 0);
  const certain = cells.filter((_, index) => wasSeen[0][index] !== wasSeen[1][index]);
  return layouts > MOST_LAYOUTS ? undefined : { fewest, most, certain };
}

/** The cells that all the clues together decide; none where play is taken as stuck. */
function byAllClues(position: Position, clues: readonly number[], minesLeft: number): number[] {
  const { around, isDecided } = position;
  const isListed = isDecided.slice();
  const certain: number[] = [];
  /** The range of the number of mines in the cells that touch no clue. */
  let [fewest, most] = [minesLeft, minesLeft];
  for (const clue of clues) {
    const first = around[clue].find((cell) => !isListed[cell]);
    if (first !== undefined) {
      const region = listRegion(position, first, isListed);
      if (!region) return [];
      certain.push(...region.certain);
      fewest -= region.most;
      most -= region.fewest;
    }
  }
  const unseen = isListed.reduce((count, listed) => count - listed, isListed.length);
  const isCountIdle = fewest >= 0 && most <= unseen
    && (unseen === 0 || (most > 0 && fewest < unseen));
  return isCountIdle ? certain : [];
}

export function gradeOf(size: Size, layout: Uint8Array, start: number): Grade {
  const grade: Grade = { pairSteps: 0, knots: 0 };
  const around: (readonly number[])[] = [];
  const [safe, mines] = [new Int8Array(layout.length), new Int8Array(countClues(size, layout))];
  /** How many safe cells, and how many mines, are undecided. */
  const left = [0, 0];
  for (let cell = 0; cell < layout.length; cell += 1) {
    around.push(neighbours(size, cell));
    safe[cell] = around[cell].length - mines[cell];
    left[layout[cell]] += 1;
  }
  const [isDecided, isOpen] = [new Uint8Array(layout.length), new Uint8Array(layout.length)];
  const position: Position = {
    around, isDecided, isOpen, counts: [safe, mines],
  };
  let clues: number[] = [];

  function decide(cells: readonly number[]): void {
    for (const cell of cells) {
      if (!isDecided[cell]) {
        isDecided[cell] = 1;
        isOpen[cell] = 1 - layout[cell];
        if (isOpen[cell]) clues.push(cell);
        left[layout[cell]] -= 1;
        const count = position.counts[layout[cell]];
        for (const near of around[cell]) count[near] -= 1;
      }
    }
  }

  /** Carries one-clue logic as far as it goes, and keeps the clues that it could not use. */
  function sweep(): void {
    for (let before = 0; before !== left[0] + left[1];) {
      before = left[0] + left[1];
      const unused: number[] = [];
      // The list grows while it is walked.
      for (const clue of clues) {
        if (safe[clue] > 0 && mines[clue] > 0) unused.push(clue);
        else if (safe[clue] + mines[clue] > 0) decide(around[clue]);
      }
      clues = unused;
    }
  }

  decide([start]);
  sweep();
  while (left[0] > 0) {
    const found = byTwoClues(position, clues);
    if (found.length > 0) {
      grade.pairSteps += 1;
      decide(found);
    } else {
      const certain = byAllClues(position, clues, left[1]);
      if (certain.every((cell) => layout[cell])) {
        const frontier: number[] = [];
        isDecided.forEach((decided, cell) => {
          if (!decided && around[cell].some((near) => isOpen[near])) frontier.push(cell);
        });
        return { ...grade, stuck: { left: left[0] + left[1], frontier } };
      }
      grade.knots += 1;
      decide(certain);
    }
    sweep();
  }
  return grade;
}
