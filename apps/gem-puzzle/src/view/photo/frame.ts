export interface Extent {
  width: number;
  height: number;
}

/** A square inside a photo, in the photo's pixels. */
export interface Frame {
  left: number;
  top: number;
  side: number;
}

const within = (value: number, most: number): number => Math.min(Math.max(value, 0), most);

/** The frame nearest to being centred on a point. `share` is its side against the largest. */
export function frameAt({ width, height }: Extent, x: number, y: number, share: number): Frame {
  const side = Math.min(width, height) * share;
  return {
    left: within(x - side / 2, width - side), top: within(y - side / 2, height - side), side,
  };
}

export const centreOf = ({ left, top, side }: Frame): [number, number] => (
  [left + side / 2, top + side / 2]
);
