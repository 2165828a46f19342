// Animations that spread from a move. They are decoration only: the cells already hold their new
// looks, and take input, while these play.
import type { Cells } from '../board/cells.ts';
import type { Field } from '../board/field.ts';
import { LOOK, STAR } from '../board/looks.ts';

const MAX_ANIMATED_CELLS = 300;

interface Effect {
  frames: Keyframe[];
  duration: number;
  /** The wave's delay for each cell of distance, and its longest. */
  pace: number;
  longest: number;
}

// Colours, unlike transforms, need no layer for each cell.
const TURF = { offset: 0, backgroundColor: 'var(--turf)', color: '#0000' };
const RIPPLE: Effect = {
  frames: [TURF], duration: 160, pace: 22, longest: 320,
};
const BLAST: Effect = {
  frames: [TURF, { offset: 0.15, backgroundColor: 'var(--blast)' }], duration: 520, pace: 90, longest: 1300,
};
const SHINE: Effect = {
  frames: [{ offset: 0.4, backgroundColor: 'var(--hint)' }], duration: 600, pace: 50, longest: 800,
};
const PLANT: Effect = {
  frames: [{ offset: 0, backgroundSize: '106.7% 180%, 106.7% 106.7%' }], duration: 140, pace: 0, longest: 0,
};

function effectOf(look: number): Effect | undefined {
  if (look <= 8) return RIPPLE;
  if (look === LOOK.flag) return PLANT;
  if (look === STAR) return SHINE;
  return look === LOOK.mine ? BLAST : undefined;
}

/** Starts a wave from `origin` over the given cells, and returns its animations. */
function playWave(
  { size: { width }, elements }: Cells,
  cells: readonly number[],
  looks: Uint8Array,
  origin: number,
): Animation[] {
  if (window.matchMedia('(prefers-reduced-motion: reduce)').matches) return [];
  const nearest = cells
    .map((cell) => ({
      cell,
      distance: Math.hypot(
        (cell % width) - (origin % width),
        Math.floor(cell / width) - Math.floor(origin / width),
      ),
    }))
    .sort((one, other) => one.distance - other.distance)
    .slice(0, MAX_ANIMATED_CELLS);
  const furthest = Math.max(nearest.at(-1)?.distance ?? 0, 1);

  return nearest.flatMap(({ cell, distance }) => {
    const effect = effectOf(looks[cell]);
    // The cell under the finger answers at once.
    if (!effect || (effect === RIPPLE && distance === 0)) return [];
    const delay = distance * Math.min(effect.pace, effect.longest / furthest);
    return elements[cell].animate(effect.frames, { duration: effect.duration, delay, fill: 'backwards' });
  });
}

export function showWaves({ change, camera }: Field): void {
  let waves: Animation[] = [];
  change.subscribe((last) => {
    // A wave that is still running would paint over the next game.
    if (last?.origin === undefined) waves.forEach((wave) => wave.cancel());
    waves = waves.filter((wave) => wave.playState === 'running');
    if (last?.origin === undefined) return;
    const { looks, changed, origin } = last;
    // On a win, only the stars are animated.
    const stars = changed.filter((cell) => looks[cell] === STAR);
    const touched = camera.visible(stars.length > 0 ? stars : changed);
    waves.push(...playWave(last.cells, touched, looks, origin));
  });
}
