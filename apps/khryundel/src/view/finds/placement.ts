// Where each find goes: clothes on the rig, and ornaments in the room. Most ornaments belong to a
// piece of furniture, and so keep their place on any screen.
import type {
  Garment, Guest, MonthFind, Ornament,
} from '../../rules/finds.ts';
import type { Attachments } from '../pig/clothes.ts';
import {
  at, dot, fill, line, oval,
} from '../pig/shapes.ts';
import type { RoomLayout, RoomSpot } from '../room/layout.ts';
import type { Decor } from '../room/room.ts';
import {
  DARK_WOOD, DEEP_RED, FIND_ART, FIREFLIES, GOLD, GUEST_ART, pennant, RED, SHINE,
} from './art.ts';

/** Hats sit to one side, which leaves his tuft and his folded ear in sight. */
export const hat = (shapes: string): Attachments => ({ hat: at(152, 44, 1.15, shapes, -20) });

const rim = (x: number) => dot(x, 160, 34, '#ffffff26') + line(`M${x - 34} 160a34 34 0 0 0 68 0a34 34 0 0 0-68 0`, DEEP_RED, 6);

export const GARMENTS: Record<Garment, Attachments> = {
  daisy: { hat: at(136, 84, 0.8, FIND_ART.daisy, 170) },
  'paper-hat': hat(FIND_ART['paper-hat']),
  crown: hat(FIND_ART.crown),
  glasses: { face: rim(143) + rim(257) + line('M176 150Q200 138 224 150M109 154l-22-6M291 154l22-6', DEEP_RED, 6) },
  bow: { tail: at(332, 352, 0.55, FIND_ART.bow, -24) },
  medal: { neck: at(200, 300, 0.62, FIND_ART.medal) },
  boots: {
    foot: fill('M134 354H192V382H128C120 380 122 368 134 366Z', GOLD) + line('M128 383H190', DEEP_RED, 6)
      + line('M135 356H191', RED, 7) + line('M144 366v6', SHINE, 4),
    sole: oval(111, 357, 27, 28, GOLD) + oval(109, 357, 19, 22, DEEP_RED) + line('M100 347h18M98 357h22M100 367h18', RED, 4),
  },
  cape: {
    back: fill('M132 236H268Q318 280 338 356Q304 374 272 360Q200 378 128 360Q96 374 62 356Q82 280 132 236Z', RED)
      + fill('M150 250H250Q276 300 272 360Q200 378 128 360Q124 300 150 250Z', DEEP_RED),
  },
};

const on = ({ x, y, scale }: RoomSpot, shapes: string) => at(x, y, scale, shapes);
const standing = (x: number, y: number, scale: number, shapes: string) => (
  at(x, y - 42 * scale, scale, oval(0, 43, 42, 7, '#43222f1f') + shapes)
);

/** A wall whose top is above this has room over his head and his hat. */
const HIGH_WALL = -490;

/** The right end of the curtain rod. */
const wallOf = ({ spots: { window } }: RoomLayout) => ({
  left: window.x + 172 * window.scale, top: window.y - 17 * window.scale,
});

function bunting(layout: RoomLayout): string {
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

const PLACES: Record<Ornament, (layout: RoomLayout) => Decor> = {
  horseshoe(layout) {
    const {
      lamp, trough, panelling, shelf,
    } = layout.spots;
    const { top } = wallOf(layout);
    // On a low wall his head would hide it, so there it hangs on the panelling: above the trough,
    // or beside it in a wide room, where the trough is taller.
    const low = [trough.x + (shelf.scale ? 125 : 20), panelling.y + 42];
    const [x, y] = top < HIGH_WALL ? [lamp.x - 92, top + 72] : low;
    return { wall: at(x, y, 0.42, FIND_ART.horseshoe, 8) };
  },
  flags: (layout) => ({ wall: bunting(layout) }),
  boat: ({ spots }) => ({ sill: on(spots.window, at(-62, 214, 0.78, FIND_ART.boat)) }),
  shell: ({ spots }) => ({ sill: on(spots.window, at(10, 219, 0.55, FIND_ART.shell, 8)) }),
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

export const ornament = (id: Ornament, layout: RoomLayout): Decor => PLACES[id](layout);

export const guest = (id: Guest, { spots }: RoomLayout): Decor => (
  { front: standing(-150, spots.floor.y + 16, 0.6, GUEST_ART[id]) }
);

/** The latest month's find stands by the wall, behind the trough. */
export const monthFind = (id: MonthFind, { spots: { trough, floor } }: RoomLayout): Decor => (
  { front: standing(trough.x - 26, floor.y + 12, 0.56, FIND_ART[id]) }
);

/** A tree or a cake: between him and the lamp, or beyond the lamp where he would hide it. */
export function centrepiece(shapes: string, scale: number, { spots }: RoomLayout): Decor {
  const { lamp, floor } = spots;
  return lamp.x > 240
    ? { wall: standing(lamp.x - 52, floor.y + 22, scale, shapes) }
    : { front: standing(lamp.x + 34, floor.y + 26, scale * 0.75, shapes) };
}
