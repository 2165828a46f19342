/** Where a tile is drawn, in cells across and down from the cell that holds it. */
export type Offset = readonly [number, number];

export const AT_REST: Offset = [0, 0];
export const SLIDE_MS = 140;

const EASING = 'cubic-bezier(.2, .8, .2, 1)';

/** A tile that is held has an offset and no animation. */
const motions = new WeakMap<HTMLElement, { from: Offset; animation?: Animation }>();

const translation = ([across, down]: Offset): string => `translate(${across * 100}%, ${down * 100}%)`;

/** Ends any motion, and tells where the tile was drawn, without measuring the page. */
export function jump(tile: HTMLElement): Offset {
  const motion = motions.get(tile);
  if (!motion) return AT_REST;
  const { from, animation } = motion;
  const left = animation ? 1 - (animation.effect?.getComputedTiming().progress ?? 1) : 1;
  animation?.cancel();
  tile.style.removeProperty('transform');
  motions.delete(tile);
  return [from[0] * left, from[1] * left];
}

/** Slides a tile home from its former cell, carrying on from wherever it is drawn now. */
export function slide(tile: HTMLElement, formerCell: Offset, duration: number): void {
  const [across, down] = jump(tile);
  const from: Offset = [formerCell[0] + across, formerCell[1] + down];
  const animation = tile.animate({ transform: [translation(from), 'none'] }, { duration, easing: EASING });
  motions.set(tile, { from, animation });
}

export function hold(tile: HTMLElement, offset: Offset): void {
  jump(tile);
  tile.style.setProperty('transform', translation(offset));
  motions.set(tile, { from: offset });
}
