// The lesson on why a board with two tiles swapped cannot be solved: the player moves, and watches
// the count of pairs out of order stay odd. Players see each such pair as a thread.
import type { Lesson } from '@igroteka/puzzle-kit/model/lesson';
import { svg } from 'lit-html';
import { inversionsOf, swappedBoard } from '../../analysis/inversions.ts';
import { sizeOf, type Tiles } from '../../rules/board.ts';
import type { SlidingTypes } from '../../rules/game.ts';
import {
  startOf, tapTask, type SlidingTask, type TaskMarks,
} from '../../state/tasks.ts';
import { moreText } from '../../text/index.ts';
import { cornerOf } from '../teach/marks.ts';

export const FREE_MOVES = 8;

const words = () => moreText.value.lessons.parity;

const oneTap = (size: number, tile: number, name: 'sideways' | 'upright' | 'large'): SlidingTask => (
  tapTask({ tiles: swappedBoard(size), taps: [tile], threads: true }, {
    prompt: () => words()[name].asks,
    other: (wanted) => moreText.value.lessons.other(wanted),
    done: () => words()[name].learnt,
  })
);

const freeMoves = (
  size: number,
  prompt: (threads: number, rows: number) => string,
  says: () => string,
): SlidingTask => ({
  start: startOf(swappedBoard(size)),
  isGuided: true,
  marks: () => ({ kind: 'fixed', threads: true }),
  prompt({ tiles }) {
    const { pairs, rowsBelowGap = 0 } = inversionsOf(tiles);
    return prompt(pairs.length, rowsBelowGap);
  },
  judge: ({ after }) => (after.moves < FREE_MOVES ? undefined : { right: true, says }),
});

const TASKS: (() => SlidingTask)[] = [
  () => oneTap(3, 7, 'sideways'),
  () => oneTap(3, 6, 'upright'),
  () => freeMoves(3, (threads) => words().free(threads), () => words().alwaysOdd),
  () => oneTap(4, 12, 'large'),
  () => freeMoves(4, (threads, rows) => words().sum(threads, rows), () => words().sumIsOdd),
];

export const parityLesson: Lesson<SlidingTypes, TaskMarks> = {
  id: 'parity',
  title: () => words().title,
  summary: () => words().summary,
  taskCount: TASKS.length,
  task: (index) => TASKS[index](),
};

/** A curve for each pair out of order, from under one number to under the other. */
export function inversionMarks(tiles: Tiles): unknown {
  return inversionsOf(tiles).pairs.map((pair) => {
    const [[x, y], [toX, toY]] = pair.map((tile) => cornerOf(sizeOf(tiles), tiles.indexOf(tile)))
      .map(([left, top]) => [left + 50, top + 76]);
    // Curves along one row sag by their length, so that none hides another.
    const curve = `M${x} ${y}Q${(x + toX) / 2} ${(y + toY) / 2 + Math.abs(toX - x) / 5} ${toX} ${toY}`;
    return svg`
      <g data-pair=${pair.join(' ')}>
        <path class="casing" d=${curve} /><path class="core" d=${curve} />
        <circle cx=${x} cy=${y} r="5" /><circle cx=${toX} cy=${toY} r="5" />
      </g>`;
  });
}
