// A move in a lesson is judged by proof, never by what happens to lie under the cell.

import { createRandom, shuffled } from '@igroteka/game-core/random';
import {
  copyOf, MINE, remainder, SAFE, type Position,
} from '../position.ts';
import { chancesOf, EQUAL_RISK } from './exercise.ts';

export type LessonVerdict =
  | { kind: 'sound' }
  /** `layout` fits every number and the mine count, and makes the move a wrong one. */
  | { kind: 'unproved', layout: number[], isSurelyWrong: boolean }
  /** A guess where a better one was on offer. */
  | { kind: 'risky', chance: number, least: number };

/** Settles one cell at a time, each in a way that some layout still allows. */
function layoutWith(position: Position, cell: number, value: number): number[] {
  const supposed = copyOf(position);
  const { known } = supposed;
  const random = createRandom(cell);
  known[cell] = value;
  for (;;) {
    const chance = chancesOf(supposed);
    const doubtful = remainder(supposed).unknown.filter((each) => chance[each] % 1 !== 0);
    if (doubtful.length === 0) return [...chance];
    // Among equals any will do, and a scattered layout looks like a real one.
    const likeliest = shuffled(doubtful, random)
      .reduce((best, each) => (chance[each] > chance[best] ? each : best));
    known[likeliest] = MINE;
  }
}

export function judgeMove(position: Position, act: 'open' | 'flag' | 'guess', cell: number): LessonVerdict {
  const chances = chancesOf(position);
  const chance = chances[cell];
  const [claimed, opposite] = act === 'flag' ? [MINE, SAFE] : [SAFE, MINE];
  if (chance === claimed) return { kind: 'sound' };
  if (act === 'guess') {
    const least = Math.min(...remainder(position).unknown.map((each) => chances[each]));
    return chance < least + EQUAL_RISK ? { kind: 'sound' } : { kind: 'risky', chance, least };
  }
  return { kind: 'unproved', layout: layoutWith(position, cell, opposite), isSurelyWrong: chance === opposite };
}
