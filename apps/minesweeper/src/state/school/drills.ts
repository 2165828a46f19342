// The schedule of drills. Each clean answer puts a drill off for longer, and the last retires it.
import { finish } from '@igroteka/game-core/search';
import { parseScene } from '../../formats/scene.ts';
import { drillExercise } from '../../solver/school/drill.ts';
import type { Exercise } from '../../solver/school/exercise.ts';
import { turned, TURNS } from '../../solver/school/scene.ts';
import type { Drill, DrillBook } from './drill-book.ts';

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;
/** A day's wait ends a little early, for those who play at about the same hour. */
const SLACK = 4 * HOUR;
const WAITS = [1, 3, 7].map((days) => days * DAY - SLACK);
const WAIT_AFTER_MISS = 10 * MINUTE;
const MAX_DRILLS = 60;

/** One that is due later than any wait allows was dated by a clock that has since been set back. */
const isDue = ({ due }: Drill, now: number): boolean => (
  due <= now || due > now + Math.max(...WAITS)
);

/** The newest first, while the player still remembers the game. */
export const dueAt = (drills: readonly Drill[], now: number): Drill[] => (
  drills.filter((drill) => isDue(drill, now)).reverse().sort((a, b) => b.due - a.due)
);

/** A mistake that is made again starts its drill afresh. The oldest drills make room. */
export const withNewDrill = (drills: readonly Drill[], scene: string, now: number): Drill[] => (
  [...drills.filter((drill) => drill.scene !== scene), { scene, due: now, streak: 0 }]
    .slice(-MAX_DRILLS)
);

export function afterAnswer(
  drills: readonly Drill[],
  scene: string,
  isClean: boolean,
  now: number,
): Drill[] {
  return drills.flatMap((drill) => {
    if (drill.scene !== scene) return drill;
    if (!isClean) return { scene, due: now + WAIT_AFTER_MISS, streak: 0 };
    const wait = WAITS.at(drill.streak);
    return wait === undefined ? [] : { scene, due: now + wait, streak: drill.streak + 1 };
  });
}

const DRILLS_PER_ROUND = 5;

export interface RoundDrill {
  exercise: Exercise;
  /** Sets when it comes back. */
  onTried: (isClean: boolean) => void;
}

/**
 * The drills that are due, each turned or mirrored at random, so that its logic is learnt and not
 * its look. One that cannot be read or solved, as from an edited backup, is deleted.
 */
export function createRound(book: DrillBook): RoundDrill[] {
  const round: RoundDrill[] = [];
  for (const { scene: saved } of dueAt(book.value.drills, Date.now())) {
    const scene = parseScene(saved);
    const turn = Math.floor(Math.random() * TURNS);
    const exercise = scene && finish(drillExercise(turned(scene, turn)));
    const onTried = (isClean: boolean): void => (
      book.set({ drills: afterAnswer(book.value.drills, saved, isClean, Date.now()) })
    );
    if (exercise) round.push({ exercise, onTried });
    else book.set({ drills: book.value.drills.filter((drill) => drill.scene !== saved) });
    if (round.length === DRILLS_PER_ROUND) break;
  }
  return round;
}
