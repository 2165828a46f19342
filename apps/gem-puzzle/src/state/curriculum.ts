// The school's lessons in the method. Each opens with one tap. Its tasks then grow a few moves at a
// time, backwards from the end of the trick, while help fades: the path, the goal alone, nothing.
import type { Random } from '@igroteka/game-core/random';
import {
  endOfBoard, endOfStage, firstGoalOf, roundTheTile, type MethodExercise,
} from '../solver/method/exercises.ts';
import type { GoalKind } from '../solver/method/goal.ts';
import type { TapScript } from './tasks.ts';
import type { Guidance } from './teacher.ts';

type Generate = (random: Random) => MethodExercise;
type Assignment = TapScript | { guidance: Guidance; generate: Generate };

const path = (generate: Generate): Assignment => ({ guidance: 'path', generate });
const goal = (generate: Generate): Assignment => ({ guidance: 'goal', generate });
const alone = (generate: Generate): Assignment => ({ guidance: 'none', generate });

const PAIR: GoalKind[] = ['park', 'bring', 'roll'];
const TRAP: GoalKind[] = ['free', 'return', 'bring', 'roll'];

const stage = (tile: number, kinds: GoalKind[], par: number): Generate => (
  (random) => endOfStage(random, tile, kinds, par)
);
const lastRows = (tile: number, par: number): Generate => (
  (random) => endOfBoard(random, { size: 4, order: 'rows', tile }, par)
);
const board = (size: number, tile: number, par: number): Generate => (
  (random) => endOfBoard(random, { size, order: 'layers', tile }, par)
);

const PINK = [1, 2, 3, 4, 5, 9, 13];
const YELLOW = [6, 7, 8, 10, 14];
const GREEN = [11, 12, 15];

/** The keys are stored with the player's progress, and the words of a task name its tiles. */
export const CURRICULUM = {
  round: [
    { tiles: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 0, 15], taps: [15] },
    {
      tiles: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 0, 13, 14, 15],
      taps: [13, 14, 15],
      lit: [PINK, YELLOW, GREEN],
    },
    path(stage(1, ['carry'], 3)),
    path((random) => roundTheTile(random, -1)),
    goal((random) => roundTheTile(random, -4)),
  ],
  carry: [
    { tiles: [0, 1, 12, 7, 10, 15, 4, 9, 6, 2, 14, 3, 8, 13, 11, 5], taps: [1], lit: [[], [1]] },
    path(stage(1, ['carry'], 5)),
    goal(stage(1, ['carry'], 7)),
    goal(stage(2, ['carry'], 8)),
    alone(stage(2, ['carry'], 10)),
  ],
  row: [
    {
      tiles: [1, 2, 0, 4, 10, 15, 3, 9, 6, 12, 14, 7, 8, 13, 5, 11],
      taps: [3],
      lit: [[], [1, 2, 3, 4]],
    },
    path(stage(4, ['roll'], 3)),
    path(stage(4, ['bring', 'roll'], 7)),
    path(stage(4, PAIR, 10)),
    goal(stage(4, PAIR, 13)),
    alone(stage(4, PAIR, 15)),
  ],
  trap: [
    { tiles: [1, 2, 4, 0, 10, 15, 9, 3, 6, 12, 14, 7, 8, 13, 11, 5], taps: [3], lit: [[], [3, 4]] },
    path((random) => firstGoalOf(endOfStage(random, 4, TRAP, 16))),
    path(stage(4, TRAP.slice(1), 11)),
    goal(stage(4, TRAP, 16)),
    alone(stage(4, TRAP, 17)),
  ],
  column: [
    { tiles: [1, 2, 3, 4, 5, 15, 7, 12, 0, 9, 14, 6, 13, 8, 10, 11], taps: [9], lit: [[], PINK] },
    path(stage(13, ['bring', 'roll'], 6)),
    goal(stage(13, PAIR, 11)),
    goal(stage(13, TRAP, 16)),
    alone(stage(13, PAIR, 16)),
  ],
  'two-rows': [
    {
      tiles: [1, 2, 3, 4, 5, 6, 7, 8, 9, 0, 10, 15, 13, 14, 12, 11],
      taps: [10],
      lit: [[], [11, 12, 15]],
    },
    goal(lastRows(15, 6)),
    goal(lastRows(14, 12)),
    goal(lastRows(13, 19)),
    alone(lastRows(13, 25)),
  ],
  whole: [
    {
      tiles: [1, 2, 3, 4, 5, 11, 7, 15, 0, 9, 14, 6, 13, 8, 10, 12],
      taps: [9],
      lit: [[], [...YELLOW, ...GREEN]],
    },
    goal(board(3, 1, 22)),
    alone(board(3, 1, 34)),
    goal(board(4, 5, 56)),
    alone(board(4, 1, 84)),
  ],
} satisfies Record<string, Assignment[]>;

export type LessonTopic = keyof typeof CURRICULUM;
