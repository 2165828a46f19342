// Where each find stands. Most belong to furniture, and so keep their place on any screen.

import type { Guest, Ornament } from '../../rules/finds.ts';
import {
  at, dot, line, oval,
} from '../pig/shapes.ts';
import type { Layout, Spot } from '../room/layout.ts';
import type { Decor } from '../room/room.ts';
import { FIND_ART, FIREFLIES, pennant } from './art.ts';
import { DARK_WOOD } from './palette.ts';
import { GUEST_ART } from './visitors.ts';

const on = ({ x, y, scale }: Spot, shapes: string) => at(x, y, scale, shapes);
const standing = (x: number, y: number, scale: number, shapes: string) => (
  at(x, y - 42 * scale, scale, oval(0, 43, 42, 7, '#43222f1f') + shapes)
);

/** The stretch of wall between the curtain rod and the lampshade. */
const wallOf = ({ spots: { window, lamp } }: Layout) => ({
  left: window.x + 172 * window.scale, right: lamp.x - 30, top: window.y - 17 * window.scale,
});

function bunting(layout: Layout): string {
  const { left, top } = wallOf(layout);
  const width = layout.spots.lamp.x + 90 - left;
  const count = Math.round(width / 34);
  const sag = 14;
  const flags = Array.from({ length: count }, (_, index) => {
    const share = (index + 0.5) / count;
    const y = top + 4 * sag * share * (1 - share);
    return at(left + width * share, y, 0.72, pennant(index), 16 * (0.5 - share));
  });
  return line(`M${left} ${top}q${width / 2} ${2 * sag} ${width} 0`, DARK_WOOD, 2) + flags.join('') + dot(left + width, top, 4, DARK_WOOD);
}

const PLACES: Record<Ornament, (layout: Layout) => Decor> = {
  horseshoe(layout) {
    const { left, right, top } = wallOf(layout);
    // On a low wall his head would hide the middle.
    const x = top < -450 ? (left + right) / 2 : right - 56;
    return { wall: at(x, top + 66, 0.42, FIND_ART.horseshoe, 8) };
  },
  flags: (layout) => ({ wall: bunting(layout) }),
  boat: ({ spots }) => ({ sill: on(spots.window, at(-62, 214, 0.78, FIND_ART.boat)) }),
  shell: ({ spots }) => ({ sill: on(spots.window, at(26, 219, 0.55, FIND_ART.shell, 8)) }),
  star: ({ spots }) => ({
    glowing: on(spots.window, line('M-56 28V76', '#fff', 2) + dot(-56, 96, 32, '#ffe98a40') + at(-56, 96, 0.5, FIND_ART.star, -8)),
  }),
  snail: ({ spots }) => ({ front: at(spots.lamp.x + 21, spots.panelling.y + 40, 0.5, `<g transform="scale(1 -1)">${FIND_ART.snail}</g>`, -90) }),
  fireflies({ spots: { trough, panelling } }) {
    const hung = (shapes: string) => at(trough.x - 36, panelling.y + 42, 0.52, shapes);
    return {
      front: hung(line('M-20-36L0-68L20-36', DARK_WOOD, 4) + dot(0, -68, 6, DARK_WOOD) + FIND_ART.fireflies),
      glowing: hung(dot(0, 6, 56, '#ffe98a1f') + FIREFLIES),
    };
  },
};

export const ornament = (id: Ornament, layout: Layout): Decor => PLACES[id](layout);

export const guest = (id: Guest, { spots }: Layout): Decor => (
  { front: standing(-150, spots.floor.y + 16, 0.6, GUEST_ART[id]) }
);

/** A tree or a cake, between him and the lamp. */
export function centrepiece(shapes: string, scale: number, { spots }: Layout): Decor {
  return { wall: standing(spots.lamp.x - 52, spots.floor.y + 22, scale, shapes) };
}
