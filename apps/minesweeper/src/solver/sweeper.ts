// The generator's built-in player: it clears a known layout using only deductions that a person
// could make from the open clues.
//
// Each cell keeps two 8-bit masks of its undecided neighbours, the safe and the mined. Knowing the
// layout makes each rule a mask test, which holds exactly when the arithmetic on the clues does:
// - One clue decides its neighbours when they are all safe or all mined.
// - Clues A and B decide the cells that they do not share when A's are all safe and B's are all
//   mined, for then B's number exceeds A's by just the count of B's own cells.
// Neither test reads a cell that it leaves undecided. So a mine may be added to or taken from any
// undecided cell, and every deduction made so far still stands: repairs need no second pass.

import type { Size } from '../rules/grid.ts';

/** A border this wide lets a clue look two cells away with no bounds check. */
const BORDER = 2;
export const SAFE_BITS = 0xff;
export const MINE_SHIFT = 8;
export const BOTH_KINDS = 0x101;
/** The neighbours on each side, as bits in the order of AROUND. */
const [ABOVE, LEFT, RIGHT, BELOW] = [0b00000111, 0b00101001, 0b10010100, 0b11100000];

export const UNDECIDED = 0;
/** A deduced mine, or the border. */
const CLOSED = 1;
export const OPEN = 2;
/** Open, and waiting to be compared with the clues nearby. */
const CHANGED = 3;

const offsetsWithin = (reach: number): number[][] => {
  const side = 2 * reach + 1;
  return Array.from({ length: side * side }, (_, index) => (
    [(index % side) - reach, Math.floor(index / side) - reach]
  )).filter(([x, y]) => x !== 0 || y !== 0);
};
// In both lists, the opposite of an offset is as far from the end as it is from the start.
const AROUND = offsetsWithin(1);
const NEARBY = offsetsWithin(2);
/** For each nearby clue, the mask of our neighbours that it does not touch. */
const UNSHARED = Uint16Array.from(NEARBY, ([clueX, clueY]) => AROUND.reduce((mask, [x, y], bit) => (
  Math.abs(x - clueX) > 1 || Math.abs(y - clueY) > 1 ? mask | (BOTH_KINDS << bit) : mask
), 0));

/** Mines to take from around one clue and to add around another, as masks of their neighbours. */
export interface Repair {
  emptied: number;
  removed: number;
  filled: number;
  added: number;
}

const repairOf = (emptied: number, toEmpty: number, filled: number, toFill: number): Repair => ({
  emptied, removed: toEmpty >> MINE_SHIFT, filled, added: toFill & SAFE_BITS,
});

/** Works on spots: indexes into the field with its border. */
export class Sweeper {
  /** 1 for a mine. Change it freely before `begin`, and only by `apply` after. */
  readonly mined: Uint8Array;

  /** The spot of each cell. */
  readonly spots: Int32Array;

  /** Clues that were stuck when last compared. Some have been settled since. */
  readonly stuck: number[] = [];

  safeLeft = 0;

  minesLeft = 0;

  protected readonly around: Int32Array;

  private readonly nearby: Int32Array;

  private readonly blankStates: Uint8Array;

  private readonly blankMasks: Uint16Array;

  protected readonly states: Uint8Array;

  protected readonly masks: Uint16Array;

  /** Clues that decide all their neighbours. */
  private readonly ready: number[] = [];

  private readonly changed: number[] = [];

  constructor({ width, height }: Size) {
    const stride = width + BORDER;
    const length = stride * (height + 2 * BORDER) + 2 * BORDER;
    this.around = new Int32Array(AROUND.map(([x, y]) => y * stride + x));
    this.nearby = new Int32Array(NEARBY.map(([x, y]) => y * stride + x));
    this.mined = new Uint8Array(length);
    this.states = new Uint8Array(length);
    this.masks = new Uint16Array(length);
    this.blankStates = new Uint8Array(length).fill(CLOSED);
    this.blankMasks = new Uint16Array(length);
    this.spots = new Int32Array(width * height);
    for (let row = 0; row < height; row += 1) {
      const first = (row + BORDER) * stride + BORDER;
      const mask = SAFE_BITS & ~(row === 0 ? ABOVE : 0) & ~(row === height - 1 ? BELOW : 0);
      this.blankStates.fill(UNDECIDED, first, first + width);
      this.blankMasks.fill(mask, first, first + width);
      this.blankMasks[first] &= ~LEFT;
      this.blankMasks[first + width - 1] &= ~RIGHT;
      for (let x = 0; x < width; x += 1) this.spots[row * width + x] = first + x;
    }
  }

  /** Covers the field again and opens its first spot. */
  begin(start: number): void {
    const { spots, mined } = this;
    this.states.set(this.blankStates);
    this.masks.set(this.blankMasks);
    this.stuck.length = 0;
    this.minesLeft = 0;
    for (let cell = 0; cell < spots.length; cell += 1) {
      if (mined[spots[cell]]) {
        this.swapMasks(spots[cell]);
        this.minesLeft += 1;
      }
    }
    this.safeLeft = spots.length - this.minesLeft;
    this.decide(start);
  }

  /** Deduces all that it can. True when the board is won, or the mine count says all is safe. */
  sweep(): boolean {
    const { ready, changed, masks } = this;
    for (;;) {
      for (let clue = ready.pop(); clue !== undefined; clue = ready.pop()) {
        this.decideAround(clue, masks[clue]);
      }
      const clue = changed.pop();
      if (clue === undefined) return this.safeLeft === 0 || this.minesLeft === 0;
      this.states[clue] = OPEN;
      if (masks[clue] !== 0) this.compare(clue);
    }
  }

  isUndecided(spot: number): boolean {
    return this.states[spot] === UNDECIDED;
  }

  /** The ways to make a stuck clue decide something, alone or in a pair. None if it is settled. */
  repairsAt(clue: number): Repair[] {
    const { masks, states, nearby } = this;
    if (masks[clue] === 0) return [];
    const repairs = [repairOf(clue, masks[clue], clue, 0), repairOf(clue, 0, clue, masks[clue])];
    for (let index = 0; index < nearby.length; index += 1) {
      const other = clue + nearby[index];
      if (states[other] < OPEN || masks[other] === 0) continue;
      const ours = masks[clue] & UNSHARED[index];
      const theirs = masks[other] & UNSHARED[nearby.length - 1 - index];
      if (ours === masks[clue] || (ours | theirs) === 0) continue;
      repairs.push(repairOf(clue, ours, other, theirs), repairOf(other, theirs, clue, ours));
    }
    return repairs;
  }

  apply(repair: Repair): void {
    this.flip(repair.emptied, repair.removed);
    this.flip(repair.filled, repair.added);
    // Only now, when all are flipped, do the masks tell which clues are ready.
    for (const clue of [repair.emptied, repair.filled]) {
      this.enqueue(clue);
      for (const offset of this.nearby) this.enqueue(clue + offset);
    }
  }

  private flip(clue: number, mask: number): void {
    for (let rest = mask; rest !== 0; rest &= rest - 1) {
      const spot = clue + this.around[31 - Math.clz32(rest & -rest)];
      const added = this.mined[spot] ? -1 : 1;
      this.mined[spot] += added;
      this.minesLeft += added;
      this.safeLeft -= added;
      this.swapMasks(spot);
    }
  }

  private swapMasks(spot: number): void {
    const { masks, around } = this;
    for (let bit = 0; bit < 8; bit += 1) masks[spot - around[bit]] ^= BOTH_KINDS << bit;
  }

  /** Queues an open cell for the one-clue rule, or else for comparing with its neighbours. */
  private enqueue(spot: number): void {
    const state = this.states[spot];
    const mask = this.masks[spot];
    if (state < OPEN || mask === 0) return;
    if (mask <= SAFE_BITS || (mask & SAFE_BITS) === 0) {
      this.ready.push(spot);
    } else if (state === OPEN) {
      this.states[spot] = CHANGED;
      this.changed.push(spot);
    }
  }

  protected decide(spot: number): void {
    const { masks, states, around } = this;
    if (this.mined[spot]) {
      states[spot] = CLOSED;
      this.minesLeft -= 1;
    } else {
      states[spot] = OPEN;
      this.safeLeft -= 1;
      this.enqueue(spot);
    }
    for (let bit = 0; bit < 8; bit += 1) {
      const near = spot - around[bit];
      masks[near] &= ~(BOTH_KINDS << bit);
      if (states[near] >= OPEN && masks[near] !== 0) this.enqueue(near);
    }
  }

  private decideAround(clue: number, mask: number): void {
    for (let rest = (mask | (mask >> MINE_SHIFT)) & SAFE_BITS; rest !== 0; rest &= rest - 1) {
      this.decide(clue + this.around[31 - Math.clz32(rest & -rest)]);
    }
  }

  private compare(clue: number): void {
    const { masks, states, nearby } = this;
    for (let index = 0; index < nearby.length; index += 1) {
      const other = clue + nearby[index];
      if (states[other] < OPEN || masks[other] === 0) continue;
      const ours = masks[clue] & UNSHARED[index];
      const theirs = masks[other] & UNSHARED[nearby.length - 1 - index];
      const decides = (ours <= SAFE_BITS && (theirs & SAFE_BITS) === 0)
        || (theirs <= SAFE_BITS && (ours & SAFE_BITS) === 0);
      if (decides && (ours | theirs) !== 0) {
        this.decideAround(clue, ours);
        this.decideAround(other, theirs);
        this.enqueue(clue);
        return;
      }
    }
    this.stuck.push(clue);
  }
}
