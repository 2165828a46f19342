// Tricky boards beside the peer's plain expert board, and how long the chains of their knots are.

import { createRandom } from '@igroteka/game-core/random';
import { measure } from '../src/rules/grid.ts';
import { knotsFor, LEVELS } from '../src/rules/level.ts';
import { lengthOf } from '../src/solver/chain.ts';
import { generate, hint } from '../src/solver/index.ts';
import { gameOf, indexes, sum } from '../src/solver/testing/boards.ts';
import { knotsOf } from '../src/solver/testing/knots.ts';
import {
  cpuMs, expectTarget, ms, percent, percentile, printHead, printRow, scale,
} from './report.ts';
import { hasPeer, peerTimes } from './sgt-mines.ts';

const BOARDS = 200;
/** The referee is slow, so it plays only this share of the boards. */
const REFEREED = 0.5;
const MOST_MEDIAN = 40;
const MOST_95TH = 125;
const SHORT_CHAIN = 6;

export function benchTricky(): void {
  const peer = hasPeer ? percentile(peerTimes(LEVELS.hard, 300), 0.5) : NaN;
  printHead('Tricky', 'Median / 95th, ms', `Times sgt-mines' expert, ${hasPeer ? ms(peer) : '-'} ms`, 'Mean knots', 'Mean 3BV', `Chains of at most ${SHORT_CHAIN} steps`, 'Longest');
  for (const [name, level] of Object.entries(LEVELS)) {
    const random = createRandom('starts');
    const least = knotsFor(level);
    const boards = indexes(BOARDS * scale).map((seed) => {
      const start = random.below(level.width * level.height);
      const before = cpuMs();
      const layout = generate({
        ...level, start, seed, knots: least,
      });
      if (!layout) throw new Error(`No ${name} board from cell ${start} and seed ${seed}`);
      return { start, layout, time: cpuMs() - before };
    });
    const times = [0.5, 0.95].map((share) => percentile(boards.map(({ time }) => time), share));
    const knots = boards.slice(0, boards.length * REFEREED)
      .map(({ start, layout }) => knotsOf(gameOf(level, layout), start) ?? []);
    const lengths = knots.flat().map((view) => {
      const { chain } = hint(view);
      // The conclusion is a step too.
      return chain ? lengthOf(chain.refutation) + 1 : Infinity;
    });
    const short = lengths.filter((length) => length <= SHORT_CHAIN).length / lengths.length;
    printRow(
      name,
      times.map(ms).join(' / '),
      hasPeer ? times.map((time) => ms(time / peer)).join(' / ') : '-',
      (lengths.length / knots.length).toFixed(1),
      (sum(boards.map(({ layout }) => measure(level, layout).bbbv)) / boards.length).toFixed(1),
      `${percent(short)} of ${lengths.length}`,
      Math.max(...lengths),
    );
    expectTarget(knots.every(({ length }) => length >= least), `${name}: ${least} knots on every board`);
    expectTarget(!(times[0] > MOST_MEDIAN * peer), `${name}: tricky median at most ${MOST_MEDIAN} times the peer's`);
    expectTarget(!(times[1] > MOST_95TH * peer), `${name}: tricky 95th percentile at most ${MOST_95TH} times the peer's median`);
    expectTarget(short >= 0.9, `${name}: 90% of knots explained in at most ${SHORT_CHAIN} steps`);
  }
}
