// The generator beside Simon Tatham's Mines, and the time that odds and hints take.
// Usage: tsx apps/minesweeper/bench/solver.ts [--quick] [--tricky | --daily]

import { createRandom } from '@igroteka/game-core/random';
import { measure } from '../src/rules/grid.ts';
import { generate, hint, odds } from '../src/solver/index.ts';
import {
  dig, gameOf, indexes, randomGame, safeCells, sum, unevenness,
} from '../src/solver/testing/boards.ts';
import { clears } from '../src/solver/testing/referee.ts';
import type { Level, VisibleBoard } from '../src/solver/types.ts';
import { benchDaily } from './daily.ts';
import {
  expectTarget, ms, percent, percentile, printHead, printRow, scale, timed,
} from './report.ts';
import { hasPeer, peerBoards, peerTimes } from './sgt-mines.ts';
import { benchTricky } from './tricky.ts';

const EXPERT = { width: 30, height: 16, mines: 99 };
/** Width, height, mines; the most that our median may be of the peer's; how many boards to time. */
const CASES = [
  [10, 10, 10, 0.5, 2000],
  [16, 16, 40, 0.5, 1000],
  [30, 16, 99, 0.25, 500],
  [30, 16, 170, 0.1, 200],
  [30, 30, 240, 0.1, 400],
  [100, 100, 2000, 0.1, 50],
];
/** Rows and columns need many more boards than a median does, to rise above chance. */
const FLATNESS_FACTOR = 20;

function ourBoards(field: Level, count: number) {
  const random = createRandom('starts');
  return indexes(count).map((seed) => {
    const start = random.below(field.width * field.height);
    const { result: layout, time } = timed(() => generate({ ...field, start, seed }));
    if (!layout) throw new Error(`No board for ${JSON.stringify({ ...field, start, seed })}`);
    return { start, layout, time };
  });
}

function benchGenerator([width, height, mines, mostRatio, fullCount]: number[]): void {
  const field = { width, height, mines };
  const name = `${width}x${height}/${mines}`;
  const count = Math.ceil(fullCount * scale);
  const boards = ourBoards(field, count * FLATNESS_FACTOR);
  const meanBbbv = (some: { layout: Uint8Array }[]): number => (
    sum(some.map(({ layout }) => measure(field, layout).bbbv)) / some.length
  );
  const spread = (times: number[]): number[] => [percentile(times, 0.5), percentile(times, 0.95)];
  const ours = spread(boards.slice(0, count).map(({ time }) => time));
  const flatness = percent(unevenness(field, boards));
  if (!hasPeer) {
    printRow(name, ours.map(ms).join(' / '), '-', '-', meanBbbv(boards).toFixed(1), '-', flatness);
    return;
  }
  const theirs = spread(peerTimes(field, count));
  const ratio = ours[0] / theirs[0];
  const bbbvShare = meanBbbv(boards) / meanBbbv(peerBoards(field, count));
  printRow(
    name,
    ours.map(ms).join(' / '),
    theirs.map(ms).join(' / '),
    `${ratio.toFixed(3)} (${mostRatio})`,
    meanBbbv(boards).toFixed(1),
    percent(bbbvShare),
    flatness,
  );
  expectTarget(ratio <= mostRatio, `${name}: median at most ${mostRatio} of the peer's`);
  expectTarget(ours[1] < theirs[1], `${name}: 95th percentile under the peer's`);
  expectTarget(width < 30 || bbbvShare >= 0.95, `${name}: 3BV at least 95% of the peer's`);
}

function benchLogic(): void {
  const boards = ourBoards(EXPERT, 1000 * scale);
  const hard = boards.filter(({ start, layout }) => !clears(gameOf(EXPERT, layout), start, ['one']));
  const share = hard.length / boards.length;
  console.log(`\n${percent(share)} of ${boards.length} expert boards need more than one-clue logic.`);
  expectTarget(share >= 0.85, '85% of expert boards need more than one-clue logic');
}

/** Plays a classic expert game to its end, with guesses that never lose, and times every view. */
function playExpert(seed: number, times: Record<'odds' | 'hint', number[]>): number {
  const start = createRandom(`start ${seed}`).below(EXPERT.width * EXPERT.height);
  const game = randomGame(EXPERT, start, seed);
  let estimates = 0;
  dig(game, start);
  for (let safe = safeCells(game); safe.length > 0; safe = safeCells(game)) {
    const view: VisibleBoard = { ...EXPERT, cells: game.cells };
    const { result: { chance, exact }, time } = timed(() => odds(view));
    const advice = timed(() => hint(view));
    times.odds.push(time);
    times.hint.push(advice.time);
    if (!exact) estimates += 1;
    const luckiest = safe.reduce((best, cell) => (chance[cell] < chance[best] ? cell : best));
    dig(game, advice.result.kind === 'safe' ? advice.result.cell : luckiest);
  }
  return estimates;
}

function benchAnswers(): void {
  const times = { odds: [] as number[], hint: [] as number[] };
  const estimates = sum(indexes(50 * scale).map((seed) => playExpert(seed, times)));
  printHead(`${times.odds.length} expert positions, ms`, 'First call', 'Median', '99th percentile', 'Worst');
  for (const [name, all] of Object.entries(times)) {
    printRow(name, ms(all[0]), ...[0.5, 0.99, 1].map((share) => ms(percentile(all, share))));
  }
  console.log(`\n${estimates} of them were answered with an estimate.`);
  expectTarget(percentile(times.odds, 0.99) < 16, '99% of expert odds under 16 ms');
}

if (!hasPeer) console.log('sgt-mines was not found, so nothing is compared. It is in the package sgt-puzzles.');
const only = process.argv.find((flag) => ['--tricky', '--daily'].includes(flag));
if (!only) {
  printHead('Field', 'Median / 95th, ms', 'sgt-mines', 'Ratio (target)', 'Mean 3BV', 'Of sgt-mines', 'Worst line');
  CASES.forEach(benchGenerator);
  benchLogic();
  benchAnswers();
}
if (only !== '--daily') benchTricky();
if (only !== '--tricky') benchDaily();
