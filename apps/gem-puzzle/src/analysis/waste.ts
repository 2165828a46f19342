/** How far the goal was after some number of moves. */
interface Point {
  move: number;
  distance: number;
}

export interface Stretch {
  from: number;
  to: number;
  /** The moves made in it, less the ground gained. */
  wasted: number;
}

const STRETCHES = 3;
const SHORTEST_SPAN = 8;
/** A stretch is at most this share of the game, or it would point at nothing. */
const SPAN_SHARE = 0.15;

/** The separate stretches that wasted most moves, worst first, each cut as short as it can be. */
export function worstStretches(points: readonly Point[]): Stretch[] {
  const span = Math.max(SHORTEST_SPAN, (points.at(-1)?.move ?? 0) * SPAN_SHARE);
  const found: Stretch[] = [];
  while (found.length < STRETCHES) {
    let worst: Stretch = { from: 0, to: 0, wasted: 0 };
    for (const [first, start] of points.entries()) {
      for (let last = first + 1; last < points.length; last += 1) {
        const { move, distance } = points[last];
        const length = move - start.move;
        if (length > span && last > first + 1) break;
        if (found.some(({ from, to }) => start.move < to && move > from)) break;
        const wasted = length - (start.distance - distance);
        if (wasted > worst.wasted || (wasted === worst.wasted && length < worst.to - worst.from)) {
          worst = { from: start.move, to: move, wasted };
        }
      }
    }
    if (worst.wasted === 0) break;
    found.push(worst);
  }
  return found;
}
