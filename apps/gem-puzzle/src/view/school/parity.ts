// The lesson on why a board with two tiles swapped cannot be solved: the player moves, and watches
// the count of pairs out of order stay odd.
import type { Lesson, TaskVerdict } from '@igroteka/puzzle-kit/model/lesson';
import { svg } from 'lit-html';
import { inversionsOf } from '../../analysis/inversions.ts';
import { GAP, sizeOf, type Tiles } from '../../rules/board.ts';
import type { SlidingTypes } from '../../rules/game.ts';
import { swappedBoard } from '../../solver/method/exercises.ts';
import type { SlidingTask, TaskMarks } from '../../state/teacher.ts';
import { moreText } from '../../text/index.ts';
import { cornerOf } from '../teach/marks.ts';

const MARKS: TaskMarks = { kind: 'inversions' };
const FREE_MOVES = 10;

const words = () => moreText.value.lessons.parity;
const right = (says: () => string): TaskVerdict<TaskMarks> => ({ right: true, says });
const wrong = (says: () => string): TaskVerdict<TaskMarks> => ({ right: false, says });
const gapRow = (tiles: Tiles): number => Math.floor(tiles.indexOf(GAP) / sizeOf(tiles));

const onSwapped = (size: number, pages?: () => string[]) => ({
  start: { deal: { tiles: swappedBoard(size), ranked: false }, events: [] },
  marks: () => MARKS,
  explanation: pages && (() => pages().map((says) => ({ says, marks: MARKS }))),
});

const TASKS: (() => SlidingTask)[] = [
  () => ({
    ...onSwapped(3, () => words().introduction),
    prompt: () => words().sideways.prompt,
    judge: ({ before, after }) => (gapRow(before.tiles) === gapRow(after.tiles)
      ? right(() => words().sideways.right) : wrong(() => words().sideways.wrong)),
  }),
  () => ({
    ...onSwapped(3),
    prompt: () => words().upright.prompt,
    judge: ({ before, after }) => (gapRow(before.tiles) - gapRow(after.tiles) === 1
      ? right(() => words().upright.right) : wrong(() => words().upright.wrong)),
  }),
  () => ({
    ...onSwapped(3),
    prompt: ({ tiles, moves }) => words().free(inversionsOf(tiles).total, FREE_MOVES - moves),
    judge: ({ after }) => (after.moves < FREE_MOVES ? undefined : right(() => words().alwaysOdd)),
  }),
  () => ({
    ...onSwapped(4, () => words().evenSize),
    prompt({ tiles, moves }) {
      const { pairs, total } = inversionsOf(tiles);
      return words().sum(pairs.length, total - pairs.length, FREE_MOVES - moves);
    },
    judge: ({ after }) => (after.moves < FREE_MOVES ? undefined : right(() => words().rule)),
  }),
];

export const parityLesson: Lesson<SlidingTypes, TaskMarks> = {
  id: 'parity',
  title: () => words().title,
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
