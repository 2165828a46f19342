// The lesson on why a board with two tiles swapped cannot be solved: the player moves, and watches
// the count of pairs out of order stay odd.
import type { Lesson, Verdict } from '@igroteka/puzzle-kit/model/lesson';
import { svg } from 'lit-html';
import { disorderOf } from '../../analysis/disorder.ts';
import { GAP, sizeOf, type Tiles } from '../../rules/board.ts';
import type { SlidingTypes } from '../../rules/game.ts';
import { swappedBoard } from '../../solver/method/exercises.ts';
import type { Brief, SlidingTask } from '../../state/tutor.ts';
import { lessonText } from '../../text/lessons.ts';
import { cornerOf } from '../teach/overlay.ts';

const MARKS: Brief = { kind: 'disorder' };
const FREE_MOVES = 10;

const words = () => lessonText.value.parity;
const right = (says: () => string): Verdict<Brief> => ({ right: true, says });
const wrong = (says: () => string): Verdict<Brief> => ({ right: false, says });
const gapRow = (tiles: Tiles): number => Math.floor(tiles.indexOf(GAP) / sizeOf(tiles));

const onSwapped = (size: number, pages?: () => string[]) => ({
  start: { deal: { tiles: swappedBoard(size), ranked: false }, events: [] },
  marks: () => MARKS,
  introduction: pages && (() => pages().map((says) => ({ says, marks: MARKS }))),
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
    prompt: ({ tiles, moves }) => words().free(disorderOf(tiles).total, FREE_MOVES - moves),
    judge: ({ after }) => (after.moves < FREE_MOVES ? undefined : right(() => words().alwaysOdd)),
  }),
  () => ({
    ...onSwapped(4, () => words().evenSize),
    prompt({ tiles, moves }) {
      const { pairs, total } = disorderOf(tiles);
      return words().sum(pairs.length, total - pairs.length, FREE_MOVES - moves);
    },
    judge: ({ after }) => (after.moves < FREE_MOVES ? undefined : right(() => words().rule)),
  }),
];

export const parityLesson: Lesson<SlidingTypes, Brief> = {
  id: 'parity',
  title: () => words().title,
  taskCount: TASKS.length,
  task: (index) => TASKS[index](),
};

/** A thread for each pair out of order, from under one number to under the other. */
export function disorderMarks(tiles: Tiles): unknown {
  return disorderOf(tiles).pairs.map((pair) => {
    const [[x, y], [toX, toY]] = pair.map((tile) => cornerOf(sizeOf(tiles), tiles.indexOf(tile)))
      .map(([left, top]) => [left + 50, top + 76]);
    // Threads along one row sag by their length, so that none hides another.
    const thread = `M${x} ${y}Q${(x + toX) / 2} ${(y + toY) / 2 + Math.abs(toX - x) / 5} ${toX} ${toY}`;
    return svg`
      <g data-pair=${pair.join(' ')}>
        <path class="casing" d=${thread} /><path class="core" d=${thread} />
        <circle cx=${x} cy=${y} r="5" /><circle cx=${toX} cy=${toY} r="5" />
      </g>`;
  });
}
