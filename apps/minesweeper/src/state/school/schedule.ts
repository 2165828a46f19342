// When a drill comes back. Each clean answer puts it off for longer, and the last one retires it.
import type { Drill } from './drill-book.ts';

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;
/** A day's wait ends a little early, for those who play at about the same hour. */
const SLACK = 4 * HOUR;
const WAITS = [1, 3, 7].map((days) => days * DAY - SLACK);
const WAIT_AFTER_MISS = 10 * MINUTE;
const MOST_DRILLS = 60;

/** One that is due later than any wait allows was dated by a clock that has since been set back. */
const isDue = ({ due }: Drill, now: number): boolean => (
  due <= now || due > now + Math.max(...WAITS)
);

/** The freshest first, while the player still remembers the game. */
export const dueAt = (drills: readonly Drill[], now: number): Drill[] => (
  drills.filter((drill) => isDue(drill, now)).reverse().sort((a, b) => b.due - a.due)
);

/** A mistake that is made again starts its drill afresh. The oldest drills make room. */
export const withNew = (drills: readonly Drill[], scene: string, now: number): Drill[] => (
  [...drills.filter((drill) => drill.scene !== scene), { scene, due: now, streak: 0 }]
    .slice(-MOST_DRILLS)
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
