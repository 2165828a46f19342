// The school's lessons in the method. Within each, help fades: the first task shows the gap's
// path, the next only the goal, and the last nothing.
import type { Random } from '@igroteka/game-core/random';
import {
  carryTile, endOfLine, type Exercise, lastTwoRows, roundTheTile, trappedTile, wholeBoard,
} from '../solver/method/exercises.ts';
import type { Guidance } from './teacher.ts';

type Assignment = readonly [Guidance, (random: Random) => Exercise];

/** The keys are stored with the player's progress, and the words of a task name its tiles. */
export const CURRICULUM = {
  round: [
    ['pointing', (random) => roundTheTile(random, -1)],
    ['aiming', (random) => roundTheTile(random, -4)],
  ],
  carry: [
    ['pointing', (random) => carryTile(random, 1, 2)],
    ['aiming', (random) => carryTile(random, 2, 4)],
    ['watching', (random) => carryTile(random, 2, 3)],
  ],
  row: [
    ['pointing', (random) => endOfLine(random, 4)],
    ['aiming', (random) => endOfLine(random, 4)],
    ['watching', (random) => endOfLine(random, 8)],
  ],
  trap: [
    ['pointing', (random) => trappedTile(random, 4)],
    ['aiming', (random) => trappedTile(random, 4)],
    ['watching', (random) => trappedTile(random, 8)],
  ],
  column: [
    ['pointing', (random) => endOfLine(random, 13)],
    ['aiming', (random) => trappedTile(random, 13)],
    ['watching', (random) => endOfLine(random, 13)],
  ],
  'two-rows': [['aiming', lastTwoRows], ['watching', lastTwoRows]],
  whole: [['aiming', wholeBoard], ['watching', wholeBoard]],
} as const satisfies Record<string, readonly Assignment[]>;

export type Topic = keyof typeof CURRICULUM;
