// The drills that are due, each turned some new way, so that its logic is learnt and not its look.
import { finish } from '@igroteka/game-core/search';
import { parseScene } from '../../formats/scene.ts';
import { drillExercise } from '../../solver/school/drill.ts';
import type { Exercise } from '../../solver/school/exercise.ts';
import { turned, TURNS } from '../../solver/school/scene.ts';
import type { DrillBook } from './drill-book.ts';
import { afterAnswer, dueAt } from './schedule.ts';

const DRILLS_PER_ROUND = 5;

export interface PosedDrill {
  exercise: Exercise;
  /** Sets when it comes back. */
  onTried: (isClean: boolean) => void;
}

/** A drill that cannot be posed, as from a backup that was edited, leaves the book. */
export function poseRound(book: DrillBook): PosedDrill[] {
  const round: PosedDrill[] = [];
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
