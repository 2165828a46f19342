// Counts a region's arrangements without listing them. Groups are filled one after another, and
// partial arrangements merge into one state when they leave every unfinished clue with the same
// need. A frontier is a thin line, so few clues are unfinished at once and states stay few.
// A second pass, backwards over the same states, gives each group's chance.

import type { Search } from '@igroteka/game-core/search';
import { impossible, type Constraint } from './position.ts';
import type { Group } from './regions.ts';
import type { Work } from './work.ts';

/** Every state of a region stays in memory until it is weighed. */
const REGION_WORK = 400_000;
/** Past this, counts could overflow when they are weighted. */
const MAX_WAYS = 1e200;
/** Adding up this many counts takes as long as one step. */
const SUMS_PER_STEP = 32;

/** `ways[i]` arrangements have `least + i` mines. */
export interface Counts {
  least: number;
  ways: number[];
}

interface State extends Counts {
  most: number;
  /** For each entry of `ways`, the total weight of all ways to finish from it. */
  onward: number[];
}

interface Move {
  from: State;
  to: State;
  mines: number;
}

export interface Tally extends Counts {
  groups: Group[];
  /** For each group, the ways to fill it. */
  moves: Move[][];
}

/** `CHOOSE[cells][mines]`, for a group's at most 8 cells. */
const CHOOSE = [[1]];
for (let cells = 1; cells <= 8; cells += 1) {
  const above = [0, ...CHOOSE[cells - 1], 0];
  CHOOSE.push(above.slice(1).map((ways, mines) => ways + above[mines]));
}

const zeros = (length: number): number[] => new Array<number>(length).fill(0);

function addUp(states: Iterable<State>, moves: Move[], choose: number[]): number {
  let sums = 0;
  for (const state of states) state.ways = zeros(state.most - state.least + 1);
  for (const { from, to, mines } of moves) {
    const shift = from.least + mines - to.least;
    for (let index = 0; index < from.ways.length; index += 1) {
      to.ways[index + shift] += from.ways[index] * choose[mines];
    }
    sums += from.ways.length;
  }
  return sums;
}

/** Undefined when the region is too big to count. */
export function* countRegion(groups: Group[], work: Work): Search<Tally | undefined> {
  const limit = work.spent + REGION_WORK;
  const room = new Map<Constraint, number>();
  const allMoves: Move[][] = [];
  // A state's key has one character for each unfinished clue: its need.
  let unfinished: Constraint[] = [];
  let states = new Map<string, State>([['', {
    least: 0, most: 0, ways: [1], onward: [],
  }]]);

  for (const { cells, constraints } of groups) {
    const begun = constraints.filter((constraint) => !room.has(constraint));
    const begunKey = String.fromCharCode(...begun.map(({ need }) => need));
    const active = [...unfinished, ...begun];
    const slots = constraints.map((constraint) => active.indexOf(constraint));
    const rooms = constraints.map((constraint) => {
      const left = (room.get(constraint) ?? constraint.cells.length) - cells.length;
      room.set(constraint, left);
      return left;
    });
    unfinished = active.filter((constraint) => room.get(constraint) !== 0);
    const kept = unfinished.map((constraint) => active.indexOf(constraint));
    const touched = kept.map((slot) => (slots.includes(slot) ? 1 : 0));
    const needs = zeros(kept.length);

    const next = new Map<string, State>();
    const moves: Move[] = [];
    for (const [oldKey, from] of states) {
      const key = oldKey + begunKey;
      let fewest = 0;
      let most = cells.length;
      for (let index = 0; index < slots.length; index += 1) {
        const need = key.charCodeAt(slots[index]);
        fewest = Math.max(fewest, need - rooms[index]);
        most = Math.min(most, need);
      }
      for (let mines = fewest; mines <= most; mines += 1) {
        for (let index = 0; index < kept.length; index += 1) {
          needs[index] = key.charCodeAt(kept[index]) - touched[index] * mines;
        }
        const nextKey = String.fromCharCode(...needs);
        let to = next.get(nextKey);
        if (!to) {
          to = {
            least: Infinity, most: 0, ways: [], onward: [],
          };
          next.set(nextKey, to);
        }
        to.least = Math.min(to.least, from.least + mines);
        to.most = Math.max(to.most, from.most + mines);
        moves.push({ from, to, mines });
      }
      if (work.spend(1 + Math.max(most - fewest, 0))) yield* work.pause();
      if (work.exhausted || work.spent > limit) return undefined;
    }
    if (next.size === 0) throw impossible(`the clues around cell ${cells[0]} contradict each other`);
    const sums = addUp(next.values(), moves, CHOOSE[cells.length]);
    work.spend(constraints.length + sums / SUMS_PER_STEP);
    allMoves.push(moves);
    states = next;
  }
  const [{ least, ways }] = states.values();
  if (ways.some((count) => count > MAX_WAYS)) return undefined;
  return {
    groups, moves: allMoves, least, ways,
  };
}

/** `mined / (mined + safe)`, but never rounded to 0 or 1: those mean that a weight is exactly 0. */
export function share(mined: number, safe: number): number {
  if (mined === 0 || safe === 0) return mined === 0 ? 0 : 1;
  return Math.min(Math.max(mined / (mined + safe), Number.MIN_VALUE), 1 - Number.EPSILON);
}

/** Reports each group's chance, when an arrangement of `least + i` mines has `weights[i]`. */
export function weigh(
  { groups, moves }: Tally,
  weights: number[],
  report: (cells: number[], chance: number) => void,
): void {
  moves[moves.length - 1][0].to.onward = weights;
  for (let layer = groups.length - 1; layer >= 0; layer -= 1) {
    const { cells } = groups[layer];
    let mined = 0;
    let safe = 0;
    for (const { from } of moves[layer]) from.onward = zeros(from.ways.length);
    for (const { from, to, mines } of moves[layer]) {
      // A dead end has no moves, and so no weights.
      if (to.onward.length === 0) continue;
      const shift = from.least + mines - to.least;
      const choices = CHOOSE[cells.length][mines];
      let weight = 0;
      for (let index = 0; index < from.ways.length; index += 1) {
        const onward = to.onward[index + shift] * choices;
        from.onward[index] += onward;
        weight += from.ways[index] * onward;
      }
      mined += weight * mines;
      safe += weight * (cells.length - mines);
    }
    report(cells, share(mined, safe));
  }
}
