// A beam search: breadth first, but each layer keeps only the boards that the evaluation scores
// best.
//
// A node is a few numbers followed by its board, and a layer is one flat array of nodes. Children
// are scored without being built; a histogram finds the score that lets the right number through.
// A past layer leaves only a byte per node, whose bits tell which of its children were kept.

import { createRandom } from '@igroteka/game-core/random';
import type { Tiles } from '../rules/board.ts';
import { type Evaluation, change } from './evaluation.ts';
import {
  CODES, GAP, WALL, ZERO,
} from './features.ts';
import {
  CODE_STEPS, codeDistances, toBytes, toTiles,
} from './layout.ts';
import { type Path, manhattan } from './path.ts';

export const WIDEST = 1 << 16;

/** The words of a node. */
const SCORE = 0;
const HASH = 1;
/** The gap's place, times 8, plus the way that it came. */
const ARRIVAL = 2;
const DISTANCE = 3;
const BOARD = 4;
const NO_WAY = 4;

const MOST_PLACES = 96;
const BINS = 1024;

/** The size of the table of boards seen. It only needs to remember the last few layers. */
const slotsFor = (width: number): number => 2 ** Math.ceil(Math.log2(width * 8 + 1024));

const random = createRandom('hashes');
const hashes = new Int32Array(MOST_PLACES * CODES).map(() => random.below(2 ** 32));
const histogram = new Int32Array(BINS);

export class Beam {
  /** The nodes in the present layer. */
  count = 0;

  private evaluation!: Evaluation;

  /** The words in a node. */
  private stride = 0;

  private nodes = new Int32Array(0);

  private bytes = new Uint8Array(0);

  private nextNodes = new Int32Array(0);

  private nextBytes = new Uint8Array(0);

  /** For each child, its score, then its parent's index times 4 plus its way. */
  private children = new Int32Array(0);

  private childWords = 0;

  private bestScore = 0;

  private seen = new Int32Array(0);

  private survivors = new Uint8Array(1 << 16);

  /** Where each past layer begins in `survivors`, and where the next will. */
  private layers = [0];

  private startGap = 0;

  /** The child that is the goal, or -1. */
  private goal = -1;

  get depth(): number {
    return this.layers.length - 1;
  }

  start(tiles: Tiles, evaluation: Evaluation, widest: number): void {
    this.evaluation = evaluation;
    this.stride = BOARD + Math.ceil(evaluation.length / 4);
    if (this.children.length < widest * 8) {
      this.nodes = new Int32Array(widest * (BOARD + MOST_PLACES / 4));
      this.nextNodes = new Int32Array(this.nodes.length);
      this.bytes = new Uint8Array(this.nodes.buffer);
      this.nextBytes = new Uint8Array(this.nextNodes.buffer);
      this.children = new Int32Array(widest * 8);
      this.seen = new Int32Array(slotsFor(widest));
    }
    this.seen.fill(0, 0, slotsFor(widest));
    this.startGap = tiles.indexOf(0);
    this.nodes.set([0, 1, evaluation.places[this.startGap] * 8 + NO_WAY, manhattan(tiles)]);
    this.bytes.set(toBytes(evaluation, tiles), BOARD * 4);
    this.count = 1;
    this.layers = [0];
    this.goal = -1;
  }

  /** Goes one move deeper, keeping at most `width` boards. True once the goal is reached. */
  advance(width: number): boolean {
    this.scoreChildren();
    if (this.goal >= 0) return true;
    this.keep(this.cutoffFor(width), width);
    return false;
  }

  /** The way to the goal if it was reached, or else to a board of the last layer that had any. */
  path(): Path {
    const { size } = this.evaluation;
    const steps = [-size, -1, 1, size];
    let gap = this.startGap;
    return this.ancestry().map((child) => {
      gap += steps[child & 3];
      return gap;
    });
  }

  /** For each move of `path`: its parent's index in its layer times 4, plus its way. */
  private ancestry(): number[] {
    const { survivors, layers, goal } = this;
    const line = goal >= 0 ? [goal] : [];
    let index = Math.max(goal, 0) >> 2;
    for (let layer = this.depth - (this.count > 0 ? 1 : 2); layer >= 0; layer -= 1) {
      const first = layers[layer];
      let child = -1;
      while (index >= 0) {
        child += 1;
        index -= (survivors[first + (child >> 2)] >> (child & 3)) & 1;
      }
      line.push(child);
      index = child >> 2;
    }
    return line.reverse();
  }

  /** The board of a node of the present layer. */
  tilesAt(index: number): Tiles {
    return toTiles(this.evaluation, this.bytes, (index * this.stride + BOARD) * 4);
  }

  private scoreChildren(): void {
    const {
      evaluation, nodes, bytes, stride, children, count,
    } = this;
    const { steps } = evaluation;
    let words = 0;
    let best = 2 ** 29;
    for (let parent = 0; parent < count; parent += 1) {
      const node = parent * stride;
      const board = (node + BOARD) * 4;
      const gap = nodes[node + ARRIVAL] >> 3;
      const back = 3 - (nodes[node + ARRIVAL] & 7);
      const isAlmostSolved = nodes[node + DISTANCE] === 1;
      for (let way = 0; way < 4; way += 1) {
        const code = bytes[board + gap + steps[way]];
        if (way === back || code === WALL) continue;
        if (isAlmostSolved && code + CODE_STEPS[way] === ZERO) this.goal = parent * 4 + way;
        const score = nodes[node + SCORE] + change(evaluation, bytes, board, gap, way);
        best = Math.min(best, score);
        children[words] = score;
        children[words + 1] = parent * 4 + way;
        words += 2;
      }
    }
    this.childWords = words;
    this.bestScore = best;
  }

  /** The highest score that no more than `width` children reach, or else the best one. */
  private cutoffFor(width: number): number {
    const { children, childWords, bestScore } = this;
    if (childWords <= 2 * width) return bestScore + BINS;
    histogram.fill(0);
    for (let word = 0; word < childWords; word += 2) {
      histogram[Math.min(children[word] - bestScore, BINS - 1)] += 1;
    }
    let bin = 0;
    for (let total = histogram[0]; total + histogram[bin + 1] <= width; total += histogram[bin]) {
      bin += 1;
    }
    return bestScore + bin;
  }

  /** Makes room for the present layer's bytes in `survivors`, and returns where they begin. */
  private openLayer(): number {
    const first = this.layers[this.depth];
    const end = first + this.count;
    if (end > this.survivors.length) {
      const larger = new Uint8Array(2 * end);
      larger.set(this.survivors);
      this.survivors = larger;
    }
    this.survivors.fill(0, first, end);
    this.layers.push(end);
    return first;
  }

  private keep(cutoff: number, width: number): void {
    const first = this.openLayer();
    const {
      nodes, bytes, nextNodes, nextBytes, stride, children, childWords, seen, survivors,
    } = this;
    const { steps } = this.evaluation;
    const seenMask = slotsFor(width) - 1;
    let count = 0;
    for (let word = 0; word < childWords && count < width; word += 2) {
      if (children[word] > cutoff) continue;
      const parent = children[word + 1] >> 2;
      const way = children[word + 1] & 3;
      const node = parent * stride;
      const gap = nodes[node + ARRIVAL] >> 3;
      const from = gap + steps[way];
      const before = bytes[(node + BOARD) * 4 + from];
      const after = before + CODE_STEPS[way];
      const hash = nodes[node + HASH] ^ hashes[from * CODES + before] ^ hashes[gap * CODES + after];
      if (seen[hash & seenMask] === hash) continue;
      seen[hash & seenMask] = hash;
      survivors[first + parent] |= 1 << way;

      const child = count * stride;
      count += 1;
      nextNodes[child + SCORE] = children[word];
      nextNodes[child + HASH] = hash;
      nextNodes[child + ARRIVAL] = from * 8 + way;
      nextNodes[child + DISTANCE] = nodes[node + DISTANCE]
        + codeDistances[after] - codeDistances[before];
      for (let at = BOARD; at < stride; at += 1) {
        nextNodes[(child + at) | 0] = nodes[(node + at) | 0];
      }
      nextBytes[(child + BOARD) * 4 + gap] = after;
      nextBytes[(child + BOARD) * 4 + from] = GAP;
    }
    this.count = count;
    [this.nodes, this.nextNodes] = [nextNodes, nodes];
    [this.bytes, this.nextBytes] = [nextBytes, bytes];
  }
}
