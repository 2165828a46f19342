// The room's drawing. Each part is drawn around its own origin, which the layout places.
// Colours that follow the theme, the hour or the season are classes in room.css.
import { foodShape } from '../pig/meals.ts';
import {
  apple, at, dot, fill, HEART, line, oval, part, STAR,
} from '../pig/shapes.ts';
import { PULL } from './layout.ts';

// The two things that start a game, and that the games draw again.

export const BALL = dot(0, 0, 38, '#d9b88c') + dot(0, 0, 36, '#fff8ea')
  + fill('M-26-25Q4-10-8 35A36 36 0 0 1-26-25Z', '#e5605a')
  + fill('M6-35Q30-6 20 30A36 36 0 0 0 6-35Z', '#5f8fd6');

export const WICKER = fill('M-44-6H44L35 30Q34 36 26 36H-26Q-34 36-35 30Z', '#e8b558')
  + line('M-38 9H38M-34 23H34M-20-2l3 36M0-2v36M20-2l-3 36', '#c98f3e', 3)
  + line('M-45-6H45', '#f7d27f', 10);

export const BASKET = line('M-36-8C-36-66 36-66 36-8', '#c98f3e', 6)
  + at(-14, -16, 0.56, apple()) + at(17, -14, 0.5, apple('#ffc53d'), 14) + WICKER;

const WOOD = '#b87a4b';
const DARK_WOOD = '#9a6542';
const CREAM = '#fff8ea';
const CORAL = '#e98a6b';
const LEAF = '#58a86e';
const SHADOW = '#43222f1f';
const MOONLIGHT = '#fff0b8';
const CLOUD = 'M-34 12a12 12 0 0 1 2-24a19 19 0 0 1 35-8a15 15 0 0 1 24 9a11.5 11.5 0 0 1 3 23Z';
const MOON = 'M2-28a28 28 0 1 0 26 40a23 23 0 0 1-26-40Z';
/** Further than any screen reaches. */
const FAR = 6000;

const group = (name: string, ...shapes: string[]) => `<g class="room-${name}">${shapes.join('')}</g>`;
const box = (x: number, y: number, width: number, height: number, round: number, colour = 'inherit') => `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="${round}" fill="${colour}"/>`;
const band = (y: number, height: number, colour?: string) => (
  box(-FAR, y, 2 * FAR, height, 0, colour)
);
const everywhere = (colour?: string) => band(-FAR, 2 * FAR, colour);
const mirrored = (shapes: string) => `${shapes}<g transform="scale(-1 1)">${shapes}</g>`;
const pattern = (name: string, width: number, height: number, shapes: string) => `<pattern id="room-${name}" width="${width}" height="${height}" patternUnits="userSpaceOnUse">${group(name, shapes)}</pattern>`;

const sprig = fill('M0 6Q-10 4-9-5Q0-4 0 6Q0-6 9-8Q11 3 0 6Z', 'inherit');

const WALLS = [
  pattern('sprigs', 62, 98, at(14, 20, 0.77, sprig) + at(45, 69, 0.77, sprig)),
  pattern('slats', 36, 10, box(0, 0, 2.4, 10, 0)),
  pattern('boards', 232, 80, fill('M0 26H232v2H0ZM0 66H232v2H0ZM46 26h2v40h-2ZM162 0h2v26h-2ZM162 66h2v14h-2Z', 'inherit')),
  group('wall', everywhere()),
  everywhere('url(#room-sprigs)'),
  part('panelling', group('panels', band(0, 400)), band(0, 400, 'url(#room-slats)'), band(10, 4, SHADOW), group('trim', band(0, 11))),
  part('floor', group('floor', band(0, FAR)), band(0, FAR, 'url(#room-boards)'), band(0, 6, SHADOW), group('trim', band(-14, 15))),
].join('');

export const RUG = ([[218, '#3f8f8a'], [201, '#fff3dc'], [183, '#f0b44c'], [166, '#6cb5a8'], [127, '#fff3dc'], [116, '#6cb5a8']] as const)
  .map(([radius, colour]) => oval(0, -10, radius, radius / 4 - 5, colour)).join('');

const WINDOW_FRAME = part(
  'window',
  fill('M-107 247V100a107 107 0 0 1 214 0V247Z', '#fff'),
  box(-122, 238, 244, 16, 6, '#fff'),
  mirrored([
    fill('M-156-14H-78C-78 60-98 130-128 164C-118 200-116 236-118 268Q-140 276-160 268Z', CORAL),
    line('M-104-4Q-106 90-138 156M-132-4Q-132 80-148 150M-140 182v76', '#d67356', 4),
    box(-162, 158, 40, 12, 6, '#ffd27a'),
    dot(-172, -17, 10, DARK_WOOD),
  ].join('')),
  box(-170, -22, 340, 10, 5, DARK_WOOD),
);

const cloud = (x: number, y: number, scale: number) => at(x, y, scale, fill(CLOUD, 'inherit'));
const star = (x: number, y: number, scale: number) => at(x, y, scale, fill(STAR, MOONLIGHT));
const STARS = star(-50, 66, 0.6) + star(-22, 36, 0.4) + star(-28, 102, 0.35);

const FAR_HILL = fill('M-100 190Q-40 150 20 190T100 176V240H-100Z', 'inherit');
const NEAR_HILL = fill('M-100 216Q0 190 100 214V240H-100Z', 'inherit');
const CROWN = dot(52, 164, 29, 'inherit');
const BRANCHES = 'M52 210V162M52 186l-12-16M52 180l12-13';

const WINDOW_VIEW = part(
  'window',
  '<clipPath id="room-panes"><path d="M-4 7A93 93 0 0 0-93 100V120H-4ZM4 7A93 93 0 0 1 93 100V120H4ZM-93 128H-4V233H-93ZM4 128H93V233H4Z"/></clipPath>',
  `<g clip-path="url(#room-panes)">${[
    group('sky', box(-100, 0, 200, 240, 0)),
    group('horizon', oval(0, 210, 170, 90, 'inherit')),
    group('stars', STARS, star(-74, 140, 0.4), star(-30, 150, 0.55)),
    part('sun', group('sun', dot(0, 0, 26, 'inherit')), group('stars', fill(MOON, MOONLIGHT))),
    group('clouds', cloud(-22, 102, 0.62), cloud(-56, 150, 0.5)),
    group('far-hill', FAR_HILL),
    group('tree', CROWN),
    line(BRANCHES, DARK_WOOD, 5),
    group('fruit', line('M36 158h0M68 160h0M52 146h0M38 178h0M66 178h0', 'inherit', 9)),
    group('near-hill', NEAR_HILL),
    group('shade', FAR_HILL, CROWN),
    group('falling', line('M-70 70h0M-30 50h0M-56 104h0M-16 140h0M24 44h0M66 104h0M20 104h0M-72 150h0M-40 170h0M18 204h0M76 214h0M-78 196h0', 'inherit', 8)),
    // By day a starry blind comes down with the lamp off.
    group('blind', box(-100, 0, 200, 230, 0, '#2a2f7c'), box(-100, 225, 200, 9, 0, '#5f7fd6'), STARS, at(0, 110, 1, STARS), at(42, 72, 0.9, fill(MOON, MOONLIGHT))),
  ].join('')}</g>`,
  group('beam', fill('M-93 254H93L620 640Q380 720 150 660Z', 'url(#room-beam)')),
);

const LAMPSHADE = 'M-36 0H36Q42 0 44 6L72 96a14.4 12 0 0 1-28.8 0a14.4 12 0 0 1-28.8 0a14.4 12 0 0 1-28.8 0a14.4 12 0 0 1-28.8 0a14.4 12 0 0 1-28.8 0L-44 6Q-42 0-36 0Z';
const lampshade = (cloth: string, pleats: string) => fill(LAMPSHADE, cloth) + line('M-22 10L-38 88M0 10V88M22 10L38 88', pleats, 6);

const LAMP_GLOW = part('lamp', group('lit', group(
  'glow',
  dot(0, 70, 150, 'inherit'),
  dot(0, 70, 108, 'inherit'),
  fill('M-70 100H70L250 620H-330Z', 'url(#room-cone)'),
)));

const LAMP_STAND = part('stand', oval(0, 0, 46, 8, SHADOW), fill('M-34 0Q-32-18 0-18T34 0Z', DARK_WOOD))
  + part('pole', box(-4, 0, 8, 1, 0, DARK_WOOD))
  + part('lamp', lampshade('#d9a04a', '#e8b866'));

const LAMP_LIGHT = part(
  'lamp',
  group('lit', dot(0, 98, 20, '#fffbe6'), lampshade('#ffc247', '#ffd77e')),
  group('pull', `<path d="M${PULL.x} 100V${PULL.y}" stroke-width="3"/>`, group('pull-halo', dot(PULL.x, PULL.y, 24, 'inherit')), `<circle cx="${PULL.x}" cy="${PULL.y}" r="11" stroke="none"/>`),
);

const sprout = fill('M0 0C-24-14-24-36-20-44C-4-36 0-20 0-14C-2-36 6-52 16-56C24-38 14-18 4-6C14-22 26-24 34-22C30-8 16 0 0 0Z', LEAF);

const SHELF = part(
  'shelf',
  fill('M-76 12h12v24zM76 12h-12v24z', DARK_WOOD),
  box(-84, -62, 18, 62, 3, '#3f8f8a'),
  box(-81, -50, 12, 4, 1, CREAM),
  box(-64, -52, 15, 52, 3, CORAL),
  at(-28, 0, 1, box(-10, -58, 16, 58, 3, '#f0b44c'), -16),
  box(-4, -36, 34, 36, 9, '#c4345f'),
  box(-6, -42, 38, 10, 4, CREAM),
  box(3, -24, 20, 14, 3, CREAM),
  at(64, -26, 1, sprout),
  fill('M46-28H86L80 0H52Z', CORAL),
  box(-100, 0, 200, 12, 5, WOOD),
  at(2, 98, 0.85, [
    box(-42, -50, 84, 100, 8, WOOD),
    box(-33, -41, 66, 82, 3, CREAM),
    fill('M-17-2H17C17 16 8 24 0 28C-8 24-17 16-17-2Z', '#e0a458'),
    fill('M-22 0C-22-22 22-22 22 0Z', '#8a5a3a'),
    line('M0-16q0-8 6-11', '#8a5a3a', 4),
  ].join(''), 4),
);

const PLANT = part(
  'plant',
  oval(0, 0, 44, 8, SHADOW),
  at(0, -62, 2.5, sprout.replace(LEAF, '#3f8f6a'), -14),
  at(-2, -58, 1.7, sprout, 8),
  fill('M-36-58H36L27 0H-27Z', '#d67356'),
  box(-41, -68, 82, 16, 6, CORAL),
);

const TOYS = part('apples', oval(0, 36, 44, 8, SHADOW), BASKET) + part('ball', oval(0, 34, 34, 7, SHADOW), group('ball', BALL));

const FOOD = [
  at(62, -46, 0.95, foodShape('acorn'), 8),
  at(-24, -30, 0.66, apple('#a9cc4a')),
  at(8, -46, 1.15, foodShape('carrot'), -8),
  at(-62, -42, 0.95, foodShape('apple')),
];
export const HELPINGS = FOOD.length;

const TROUGH = part(
  'trough',
  oval(0, 50, 112, 11, SHADOW),
  mirrored(box(56, 26, 20, 26, 5, '#7f4f33')),
  box(-98, -34, 196, 20, 8, '#7f4f33'),
  ...FOOD.map((helping) => group('food', helping)),
  fill('M-98-18H98L82 30Q80 36 72 36H-72Q-80 36-82 30Z', WOOD),
  line('M-84 14H-34M34 14H84', '#9f653c', 3),
  box(-106, -24, 212, 16, 8, '#d39761'),
  at(0, 14, 0.8, fill(HEART, '#fbe9cb')),
);

const HEAVEN = group(
  'heaven',
  everywhere(),
  dot(0, -190, 290, '#ffffff24'),
  dot(0, -190, 220, '#ffffff2e'),
  group('far-clouds', cloud(-190, -390, 1.2), cloud(205, -350, 0.9), cloud(-420, -220, 1.7), cloud(430, -150, 1.4), cloud(-680, -360, 1.3), cloud(660, -330, 1.8)),
  group('cloud-bank', band(150, FAR), ...[-5, -4, -3, -2, -1, 0, 1, 2, 3, 4].map((step) => cloud(130 + step * 270, 150, 4.2 + (step % 2) * 0.5))),
);

const fade = (name: string, colour: string, opacity: number) => `<linearGradient id="room-${name}" x2="0" y2="1"><stop stop-color="${colour}" stop-opacity="${opacity}"/><stop offset="1" stop-color="${colour}" stop-opacity="0"/></linearGradient>`;

// Night is one veil over the room. What gives light is drawn above it.
export const ROOM = `<svg class="room" aria-hidden="true" preserveAspectRatio="none" stroke-linecap="round" stroke-linejoin="round">${[
  fade('cone', '#ffe9a8', 0.4),
  fade('beam', '#b9c8ff', 0.16),
  WALLS, RUG, LAMP_GLOW, WINDOW_FRAME, SHELF, PLANT, part('decor-wall'), LAMP_STAND,
  part('decor-front'), TOYS, TROUGH,
  group('veil', everywhere()),
  WINDOW_VIEW, part('decor-sill'), LAMP_LIGHT, part('decor-glowing'), HEAVEN,
].join('')}</svg>`;
