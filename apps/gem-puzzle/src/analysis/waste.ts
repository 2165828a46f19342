// Finds the stretches of a game that wasted most moves, from its distances to the goal.
/** How far the goal was after some number of moves. */
interface Point {
  move: number;
  distance: number;
}

export interface Stretch {
  from: number;
  to: number;
  /** The moves made in it, less the distance that they gained. */
  wasted: number;
}

const STRETCHES = 3;
const SHORTEST_SPAN = 8;
/** A stretch is at most this share of the game, as a longer one is too vague to help. */
const SPAN_SHARE = 0.15;

/** A perfect move leaves this as it is, so its rise over a stretch is what the stretch wasted. */
const costAt = ({ move, distance }: Point): number => move + distance;

/** For each end, the best start is the cheapest point within reach: a sliding minimum. */
function worstOutside(points: readonly Point[], span: number, taken: readonly Stretch[]): Stretch {
  let worst: Stretch = { from: 0, to: 0, wasted: 0 };
  /** From `first` on: the starts that may yet be best, in order of move and of cost. */
  const starts: Point[] = [];
  let first = 0;
  for (let last = 1; last < points.length; last += 1) {
    const [before, end] = [points[last - 1], points[last]];
    if (taken.some(({ from, to }) => before.move < to && end.move > from)) first = starts.length;
    else {
      const cost = costAt(before);
      while (starts.length > first && costAt(starts[starts.length - 1]) >= cost) starts.pop();
      starts.push(before);
      // Checkpoints may be further apart than the span, so the point before always stays.
      while (starts[first] !== before && end.move - starts[first].move > span) first += 1;
      const wasted = costAt(end) - costAt(starts[first]);
      const isShorter = end.move - starts[first].move < worst.to - worst.from;
      if (wasted > worst.wasted || (wasted === worst.wasted && isShorter)) {
        worst = { from: starts[first].move, to: end.move, wasted };
      }
    }
  }
  return worst;
}

/** The separate stretches that wasted most moves, worst first, each cut as short as it can be. */
export function worstStretches(points: readonly Point[]): Stretch[] {
  const span = Math.max(SHORTEST_SPAN, (points.at(-1)?.move ?? 0) * SPAN_SHARE);
  const found: Stretch[] = [];
  while (found.length < STRETCHES) {
    const worst = worstOutside(points, span, found);
    if (worst.wasted === 0) break;
    found.push(worst);
  }
  return found;
}
