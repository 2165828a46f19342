// Finds every cell that is certain where the sweeper is stuck.
//
// The layout is known, so a cell is uncertain exactly when some set of flips, which turn mines safe
// and safe cells into mines, includes it and leaves every clue and the mine count as they were. The
// search flips the cell, then balances the clue with the least choice, and so on until all balance.
// Such sets are small, so it seldom looks further than a few cells.

import type { Size } from '../../rules/grid.ts';
import {
  BOTH_KINDS, MINE_SHIFT, OPEN, SAFE_BITS, Sweeper,
} from '../sweeper.ts';

/** A safe cell that is proved within this many tries nearly always has a short chain. */
const FAIR_TRIES = 13;
/** A position that takes more for one cell is too hard for a player, and is rejected. */
const MOST_TRIES = 400;

const BIT_COUNTS = Uint8Array.from({ length: SAFE_BITS + 1 }, (_, mask) => mask.toString(2).replaceAll('0', '').length);

export class Prover extends Sweeper {
  /** The undecided spots that touch a clue, as of the last `findCertainCells`. */
  readonly frontier: number[] = [];

  /** All the tries so far, as a measure of work. */
  tries = 0;

  /** How many undecided spots touch no clue: the safe, then the mined. */
  private readonly inner = [0, 0];

  /** For each clue, the mines that the flips have added around it. */
  private readonly excess: Int8Array;

  private readonly uncertain: Uint8Array;

  /** Spots that the search has flipped, or has resolved to leave. */
  private readonly held: Uint8Array;

  private readonly unbalanced: number[] = [];

  private addedMines = 0;

  private usesMineCount = false;

  private lastTry = 0;

  constructor(size: Size) {
    super(size);
    this.excess = new Int8Array(this.mined.length);
    this.uncertain = new Uint8Array(this.mined.length);
    this.held = new Uint8Array(this.mined.length);
  }

  /** Every certain spot, if the position is a fair knot: a few clues prove a safe cell. */
  protected findCertainCells(): number[] | undefined {
    const { mined } = this;
    this.findFrontier();
    this.usesMineCount = false;
    this.uncertain.fill(0);
    if (!this.frontier.some((spot) => !mined[spot] && this.isCertain(spot, FAIR_TRIES))) {
      return undefined;
    }

    this.usesMineCount = true;
    this.uncertain.fill(0);
    const certain: number[] = [];
    // Inner spots are all alike, and can be certain only if they are all of one kind.
    const alike = this.inner.filter(Boolean).length === 1
      ? [...this.spots].filter((spot) => this.isUndecided(spot) && !this.frontier.includes(spot))
      : [];
    for (const spot of [...this.frontier, ...alike.slice(0, 1)]) {
      if (this.isCertain(spot, MOST_TRIES)) certain.push(...(spot === alike[0] ? alike : [spot]));
      else if (this.tries > this.lastTry) return undefined;
    }
    return certain;
  }

  /** Finds the frontier, and drops from `stuck` the clues that are settled or listed twice. */
  private findFrontier(): void {
    const {
      stuck, masks, around, mined, held, frontier, inner,
    } = this;
    let kept = 0;
    for (const clue of stuck) {
      if (masks[clue] === 0 || held[clue]) continue;
      held[clue] = 1;
      stuck[kept] = clue;
      kept += 1;
    }
    stuck.length = kept;
    frontier.length = 0;
    inner[0] = this.safeLeft;
    inner[1] = this.minesLeft;
    for (const clue of stuck) {
      held[clue] = 0;
      const mask = masks[clue];
      for (let rest = (mask | (mask >> MINE_SHIFT)) & SAFE_BITS; rest !== 0; rest &= rest - 1) {
        const spot = clue + around[31 - Math.clz32(rest & -rest)];
        if (held[spot]) continue;
        held[spot] = 1;
        frontier.push(spot);
        inner[mined[spot]] -= 1;
      }
    }
    for (const spot of frontier) held[spot] = 0;
  }

  /** False also when the tries run out. */
  private isCertain(spot: number, tries: number): boolean {
    this.lastTry = this.tries + tries;
    if (this.uncertain[spot]) return false;
    this.hold(spot);
    const isUncertain = this.balancesFlipped(spot);
    this.release(spot);
    return !isUncertain && this.tries <= this.lastTry;
  }

  private hold(spot: number): void {
    const { masks, around } = this;
    this.held[spot] = 1;
    for (let bit = 0; bit < 8; bit += 1) masks[spot - around[bit]] &= ~(BOTH_KINDS << bit);
  }

  private release(spot: number): void {
    const { masks, around } = this;
    const kind = 1 << (this.mined[spot] * MINE_SHIFT);
    this.held[spot] = 0;
    for (let bit = 0; bit < 8; bit += 1) masks[spot - around[bit]] |= kind << bit;
  }

  private balancesFlipped(spot: number): boolean {
    const { around, excess, unbalanced } = this;
    const added = this.mined[spot] ? -1 : 1;
    const before = unbalanced.length;
    for (let bit = 0; bit < 8; bit += 1) {
      const clue = spot + around[bit];
      if (this.states[clue] < OPEN) continue;
      excess[clue] += added;
      unbalanced.push(clue);
    }
    this.addedMines += added;
    const balances = this.balances();
    this.addedMines -= added;
    while (unbalanced.length > before) excess[unbalanced.pop() ?? 0] -= added;
    if (balances) this.uncertain[spot] = 1;
    return balances;
  }

  /** Whether further flips can put right all the clues that the present ones have changed. */
  private balances(): boolean {
    const { masks, excess, unbalanced } = this;
    this.tries += 1;
    if (this.tries > this.lastTry) return false;
    let next: number | undefined;
    let leastChoice = Infinity;
    for (let index = 0; index < unbalanced.length; index += 1) {
      const clue = unbalanced[index];
      if (excess[clue] === 0) continue;
      const options = excess[clue] > 0 ? masks[clue] >> MINE_SHIFT : masks[clue] & SAFE_BITS;
      const choice = BIT_COUNTS[options] - Math.abs(excess[clue]);
      if (choice < 0) return false;
      if (choice < leastChoice) {
        leastChoice = choice;
        next = clue + this.around[31 - Math.clz32(options)];
      }
    }
    if (next === undefined) {
      const kind = Number(this.addedMines > 0);
      if (!this.usesMineCount || Math.abs(this.addedMines) <= this.inner[kind]) return true;
      next = this.frontier.find((spot) => this.mined[spot] === kind && !this.held[spot]);
      if (next === undefined) return false;
    }
    this.hold(next);
    const balances = this.balancesFlipped(next) || this.balances();
    this.release(next);
    return balances;
  }
}
