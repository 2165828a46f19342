// Plays a layout knot by knot, and keeps the position at each. When a mine is moved between two
// spots that no clue had touched by some knot, the game up to that knot is the same as before, so
// only the rest is played again.

import { BOTH_KINDS, OPEN, UNDECIDED } from '../sweeper.ts';
import { Prover } from './prover.ts';

interface Knot {
  states: Uint8Array;
  masks: Uint16Array;
  safeLeft: number;
  minesLeft: number;
  stuck: number[];
  certain: number[];
}

export interface Playthrough {
  knots: Knot[];
  /** The undecided spots beside clues where play got stuck; empty if the board was cleared. */
  frontier: number[];
  minesLeft: number;
  safeLeft: number;
}

/** A mined spot and a safe one, which change places. */
export type Swap = readonly [number, number];

const CLEARED = { safeLeft: 0, minesLeft: 0, frontier: [] };

export class KnotPlayer extends Prover {
  /** Cells decided so far, in all games, as a measure of work. */
  decided = 0;

  play(start: number): Playthrough {
    this.begin(start);
    return this.playOn([]);
  }

  /** The game after a swap. Follow it with `keep` or `undo`. */
  playSwapped(start: number, before: Playthrough, swap: Swap): Playthrough {
    for (const spot of swap) this.mined[spot] ^= 1;
    const seenAt = before.knots.findIndex((knot) => swap.some((spot) => this.isSeen(spot, knot)));
    const same = before.knots.slice(0, seenAt < 0 ? undefined : seenAt);
    const last = same.at(-1);
    if (!last) return this.play(start);
    this.states.set(last.states);
    this.masks.set(last.masks);
    this.swapInMasks(this.masks, swap);
    this.safeLeft = last.safeLeft;
    this.minesLeft = last.minesLeft;
    this.stuck.splice(0, Infinity, ...last.stuck);
    for (const spot of last.certain) this.decide(spot);
    return this.playOn(same);
  }

  keep(before: Playthrough, after: Playthrough, swap: Swap): void {
    after.knots.forEach((knot, index) => {
      if (knot === before.knots[index]) this.swapInMasks(knot.masks, swap);
    });
  }

  undo(swap: Swap): void {
    for (const spot of swap) this.mined[spot] ^= 1;
  }

  /** Whether the spot was decided, or touched by a clue, at this knot. */
  isSeen(spot: number, { states }: Knot): boolean {
    for (let bit = 0; bit < 8; bit += 1) if (states[spot + this.around[bit]] >= OPEN) return true;
    return states[spot] !== UNDECIDED;
  }

  private swapInMasks(masks: Uint16Array, swap: Swap): void {
    for (const spot of swap) {
      for (let bit = 0; bit < 8; bit += 1) masks[spot - this.around[bit]] ^= BOTH_KINDS << bit;
    }
  }

  private playOn(knots: Knot[]): Playthrough {
    this.decided += this.safeLeft + this.minesLeft;
    let isCleared = this.sweep();
    for (; !isCleared; isCleared = this.sweep()) {
      const certain = this.findCertainCells();
      if (!certain) break;
      knots.push({
        states: this.states.slice(),
        masks: this.masks.slice(),
        stuck: [...this.stuck],
        safeLeft: this.safeLeft,
        minesLeft: this.minesLeft,
        certain,
      });
      for (const spot of certain) this.decide(spot);
    }
    const { safeLeft, minesLeft, frontier } = isCleared ? CLEARED : this;
    this.decided -= this.safeLeft + this.minesLeft;
    return {
      knots, safeLeft, minesLeft, frontier: [...frontier],
    };
  }
}
