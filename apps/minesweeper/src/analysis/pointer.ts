// Where a recording's pointer went, and where its buttons were pressed.
import type { MouseSample, Clicks } from '../formats/recording.ts';
import type { Size } from '../rules/grid.ts';

/** In cells from the board's top left corner. */
export interface FieldPoint {
  x: number;
  y: number;
}

export interface Press extends FieldPoint {
  at: number;
  /** `double` is the press that makes a chord: the second button, or the middle one. */
  button: keyof Clicks;
}

export interface PointerTrail {
  /** The path breaks where the pointer leaves the board. */
  strokes: FieldPoint[][];
  presses: Press[];
  /** Where the pointer is at the end, if that is on the board. */
  tip: FieldPoint | undefined;
}

/** A longer trail is thinned, so that drawing it costs the same for any game. */
const MOST_POINTS = 4000;
const MOST_PRESSES = 1000;

function pressesOf(samples: readonly MouseSample[]): Press[] {
  const held = new Set<string>();
  return samples.flatMap(({ code, ...press }): Press | [] => {
    const button = code === 'sc' ? 'l' : code[0];
    if (code[1] === 'r') held.delete(button);
    if (code[1] !== 'c') return [];
    held.add(button);
    if (code === 'mc' || code === 'sc' || (held.has('l') && held.has('r'))) return { ...press, button: 'double' };
    return { ...press, button: code === 'lc' ? 'left' : 'right' };
  });
}

/** How many of these, which are in order of time, came before `time`. */
function countBefore(items: readonly { at: number }[], time: number): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (items[middle].at < time) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** At most about `most` of the items from `first` up to `end`, evenly spread, with the last. */
function thinned<Item>(items: readonly Item[], first: number, end: number, most: number): Item[] {
  const step = Math.ceil((end - first) / most);
  const kept: Item[] = [];
  for (let at = end - 1; at >= first; at -= step) kept.push(items[at]);
  return kept.reverse();
}

/** Returns the trail between two times of the game's clock, both included. */
export function createTrails(
  { width, height }: Size,
  samples: readonly MouseSample[],
): (from: number, to: number) => PointerTrail {
  const isInside = ({ x, y }: FieldPoint): boolean => x >= 0 && y >= 0 && x < width && y < height;
  const presses = pressesOf(samples).filter(isInside);
  return (from, to) => {
    const after = Math.floor(to) + 1;
    // A pointer at rest leaves no samples, so the trail starts from the last one before.
    const first = Math.max(countBefore(samples, from) - 1, 0);
    const strokes: FieldPoint[][] = [[]];
    for (const point of thinned(samples, first, countBefore(samples, after), MOST_POINTS)) {
      if (isInside(point)) strokes[strokes.length - 1].push(point);
      else strokes.push([]);
    }
    const [since, until] = [from, after].map((time) => countBefore(presses, time));
    return {
      strokes: strokes.filter((stroke) => stroke.length > 1),
      presses: thinned(presses, since, until, MOST_PRESSES),
      tip: strokes.at(-1)?.at(-1),
    };
  };
}
