// The schedule of drills. Each clean answer puts a drill off for longer, and the last retires it.
import { finish } from '@igroteka/game-core/search';
import { Count } from '@igroteka/game-core/storage/format';
import { signal } from '@preact/signals-core';
import * as v from 'valibot';
import { parseScene } from '../../formats/scene.ts';
import { drillExercise } from '../../solver/school/drill.ts';
import type { Exercise } from '../../solver/school/exercise.ts';
import { turned, TURNS } from '../../solver/school/scene.ts';
import {
  WAIT_AFTER_MISS, WAITS, type Drill, type DrillRecord, type DrillSlot,
} from './drill-slot.ts';

/** Counts this page's writes. It is read only so that a view is redrawn after each. */
const writes = signal(0);

/** It is read from storage each time, as another tab may just have written. */
export const readDrills = (slot: DrillSlot): DrillRecord => {
  writes.valueOf();
  return slot.read() ?? { drills: [], misses: {}, searched: {} };
};

export function changeDrills(
  slot: DrillSlot,
  edit: (record: DrillRecord) => Partial<DrillRecord>,
): void {
  const record = readDrills(slot);
  slot.write({ ...record, ...edit(record) });
  writes.value += 1;
}

const MAX_DRILLS = 60;
const MAX_RETIRED = 500;

/** A retired drill stays on record, or a merge with an older copy would bring it back. */
const isRetired = ({ streak }: Drill): boolean => streak > WAITS.length;

export const unretired = (drills: readonly Drill[]): Drill[] => (
  drills.filter((drill) => !isRetired(drill))
);

/** One that is due later than any wait allows was dated by a clock that has since been set back. */
const isDue = ({ due }: Drill, now: number): boolean => (
  due <= now || due > now + Math.max(...WAITS)
);

/** The newest first, while the player still remembers the game. */
export const dueAt = (drills: readonly Drill[], now: number): Drill[] => (
  unretired(drills).filter((drill) => isDue(drill, now)).reverse().sort((a, b) => b.due - a.due)
);

const without = (drills: Drill[], scene: string): Drill[] => (
  drills.filter((drill) => drill.scene !== scene)
);

const earliestFirst = (drills: Drill[]): Drill[] => drills.sort((a, b) => a.due - b.due);

/**
 * A mistake that is made again starts its drill afresh. In a full list, the longest overdue drill
 * makes room. Only that one goes, so a list that a merge has made longer stays so.
 */
export function withNewDrill(drills: readonly Drill[], scene: string, now: number): Drill[] {
  const active = earliestFirst(unretired(drills));
  const hasRoom = active.length < MAX_DRILLS || active.some((drill) => drill.scene === scene);
  const retired = earliestFirst(drills.filter(isRetired)).slice(-MAX_RETIRED);
  const kept = [...retired, ...active.slice(hasRoom ? 0 : 1)];
  return [...without(kept, scene), { scene, due: now, streak: 0 }];
}

export function afterAnswer(
  drills: readonly Drill[],
  scene: string,
  isClean: boolean,
  now: number,
): Drill[] {
  return drills.map((drill) => {
    if (drill.scene !== scene || isRetired(drill)) return drill;
    if (!isClean) return { scene, due: now + WAIT_AFTER_MISS, streak: 0 };
    return { scene, due: now + (WAITS.at(drill.streak) ?? 0), streak: drill.streak + 1 };
  });
}

const DRILLS_PER_ROUND = 5;

/** A drill as a round poses it: its saved scene, how that is turned, and the cell that blew up. */
export const roundSchema = v.array(v.object({
  scene: v.string(), turn: Count, blast: v.optional(Count),
}));

export type PosedDrill = v.InferOutput<typeof roundSchema>[number];

export function exerciseOf({ scene: saved, turn }: PosedDrill): Exercise | undefined {
  const scene = parseScene(saved);
  return scene && finish(drillExercise(turned(scene, turn)));
}

/** Sets when a drill comes back. One that is played ahead of its time keeps its date. */
export function noteAnswer(slot: DrillSlot, { scene }: PosedDrill, isClean: boolean): void {
  const now = Date.now();
  if (!dueAt(readDrills(slot).drills, now).some((drill) => drill.scene === scene)) return;
  changeDrills(slot, ({ drills }) => ({ drills: afterAnswer(drills, scene, isClean, now) }));
}

/**
 * The drills that are due. One that was solved before is turned or mirrored at random, so that its
 * logic is learnt and not its look. One that cannot be played (an edited backup) is deleted.
 */
export function createRound(slot: DrillSlot): PosedDrill[] {
  const round: PosedDrill[] = [];
  for (const { scene, streak } of dueAt(readDrills(slot).drills, Date.now())) {
    const posed = { scene, turn: streak === 0 ? 0 : Math.floor(Math.random() * TURNS) };
    if (exerciseOf(posed)) round.push(posed);
    else changeDrills(slot, ({ drills }) => ({ drills: without(drills, scene) }));
    if (round.length === DRILLS_PER_ROUND) break;
  }
  return round;
}
