// The school's lessons in the method. Each gives less help as it goes: the first task shows
// the gap's path, the next only the goal, and the last nothing.
import type { Random } from '@igroteka/game-core/random';
import {
  carryTile, endOfLine, lastTwoRows, roundTheTile, trappedTile, wholeBoard, type MethodExercise,
} from '../solver/method/exercises.ts';
import type { Guidance } from './teacher.ts';

type Assignment = readonly [Guidance, (random: Random) => MethodExercise];

/** The keys are stored with the player's progress, and the words of a task name its tiles. */
export const CURRICULUM = {
  round: [
    ['path', (random) => roundTheTile(random, -1)],
    ['goal', (random) => roundTheTile(random, -4)],
  ],
  carry: [
    ['path', (random) => carryTile(random, 1, 2)],
    ['goal', (random) => carryTile(random, 2, 4)],
    ['none', (random) => carryTile(random, 2, 3)],
  ],
  row: [
    ['path', (random) => endOfLine(random, 4)],
    ['goal', (random) => endOfLine(random, 4)],
    ['none', (random) => endOfLine(random, 8)],
  ],
  trap: [
    ['path', (random) => trappedTile(random, 4)],
    ['goal', (random) => trappedTile(random, 4)],
    ['none', (random) => trappedTile(random, 8)],
  ],
  column: [
    ['path', (random) => endOfLine(random, 13)],
    ['goal', (random) => trappedTile(random, 13)],
    ['none', (random) => endOfLine(random, 13)],
  ],
  'two-rows': [['goal', lastTwoRows], ['none', lastTwoRows]],
  whole: [['goal', wholeBoard], ['none', wholeBoard]],
} as const satisfies Record<string, readonly Assignment[]>;

export type LessonTopic = keyof typeof CURRICULUM;
