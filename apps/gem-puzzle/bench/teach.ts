// The human method's lengths and times at every size, beside Simon Tatham's hints.
// Usage: tsx apps/gem-puzzle/bench/teach.ts

import { readFileSync } from 'node:fs';
import { dataPath } from '@igroteka/dev-kit/data';
import { createRandom } from '@igroteka/game-core/random';
import { SIZES, type Tiles, shuffle } from '../src/rules/board.ts';
import { teach } from '../src/solver/index.ts';
import { solves } from '../src/solver/testing/referee.ts';

/** The mean length of the hints of Tatham's Fifteen on the 100 uniform boards of each size. */
const TATHAM: Record<number, number> = {
  3: 35.0, 4: 109.0, 5: 237.1, 6: 435.3, 7: 732.7, 8: 1112.8,
};
const MOST_RATIO = 1.1;
const TWO_FRAMES_MS = 33;

function boardsOf(size: number): Tiles[] {
  const path = dataPath(`sliding/uniform-${size}x${size}.json`);
  if (path) return (JSON.parse(readFileSync(path, 'utf8')) as { tiles: Tiles }[]).map(({ tiles }) => tiles);
  const random = createRandom(`benchmark ${size}`);
  return Array.from({ length: 100 }, () => shuffle(size, random));
}

console.log("| `teach` | Mean moves | Of Tatham's | Median time | Slowest | Target |\n| --- | --- | --- | --- | --- | --- |");
for (const size of SIZES) {
  const answers = boardsOf(size).map((tiles) => {
    const started = performance.now();
    const moves = teach(tiles).map((stage) => stage.moves).join('');
    const ms = performance.now() - started;
    if (!solves(tiles, moves)) throw new Error(`${moves} does not solve ${tiles.join()}`);
    return { length: moves.length, ms };
  });
  const length = answers.reduce((sum, answer) => sum + answer.length, 0) / answers.length;
  const times = answers.map(({ ms }) => ms).sort((a, b) => a - b);
  const [median, slowest] = [times[times.length >> 1], times[times.length - 1]];
  const ratio = length / TATHAM[size];
  const isMet = ratio <= MOST_RATIO && slowest <= TWO_FRAMES_MS;
  if (!isMet) process.exitCode = 1;
  console.log(`| ${size}x${size} | ${length.toFixed(1)} | ${ratio.toFixed(2)}x | ${median.toFixed(1)} ms | ${slowest.toFixed(1)} ms | at most ${MOST_RATIO}x and ${TWO_FRAMES_MS} ms${isMet ? '' : ': MISSED'} |`);
}
