// The finds, the guests and the decorations of a feast, each drawn within 50 units of (0, 0).
// They are in the room's own colours, so that whatever he brings home belongs in it.
import type { Find, Guest } from '../../rules/finds.ts';
import {
  apple, at, dot, fill, HEART, line, oval, part, STAR,
} from '../pig/shapes.ts';

export const RED = '#e5605a';
export const DEEP_RED = '#c4345f';
export const GOLD = '#ffc53d';
export const DEEP_GOLD = '#e8a020';
export const BLUE = '#5f8fd6';
export const PALE_BLUE = '#a9dcf7';
export const TEAL = '#1f9a92';
export const GREEN = '#58a86e';
export const VIOLET = '#8f6fd6';
export const CREAM = '#fff8ea';
const PAPER_SHADE = '#d9def5';
export const WOOD = '#b87a4b';
export const DARK_WOOD = '#8a5a3a';
export const INK = '#43222f';
export const SHINE = '#fff9';

export const around = (count: number, draw: (index: number) => string): string => Array
  .from({ length: count }, (_, index) => at(0, 0, 1, draw(index), (360 * index) / count)).join('');

const FIVE_POINTS = 'M0-40L12-15L39-12L19 7L24 34L0 21L-24 34L-19 7L-39-12L-12-15Z';
const roundStar = (colour: string) => fill(FIVE_POINTS, colour) + line(FIVE_POINTS, colour, 9);

export const bubble = (x: number, y: number, radius: number): string => at(x, y, radius / 20, [
  dot(0, 0, 20, '#bfe6ff80'),
  line('M-20 0a20 20 0 0 0 40 0a20 20 0 0 0-40 0', '#7cc6f0', 2.5),
  line('M-12-4q2-7 8-8', '#fff', 4),
].join(''));

export const pennant = (index: number): string => fill('M-15 0H15L0 36Z', [RED, GOLD, TEAL, BLUE][index % 4]) + dot(0, 11, 4, CREAM);

export const BUBBLE_WAND = line('M0 14V58', VIOLET, 7) + line('M-15 0a15 15 0 0 0 30 0a15 15 0 0 0-30 0', VIOLET, 6);

export const BALLOON = fill('M0 20l-7 11h14z', DEEP_RED)
  + fill('M0-48C40-48 42 6 0 24C-42 6-40-48 0-48Z', RED) + line('M-19-20q1-12 11-17', SHINE, 6);

const BOOT = fill('M-4-34H30V22H-24C-34 22-34 0-18-2Q-4-4-4-14Z', GOLD) + line('M-27 24H29', DEEP_RED, 8)
  + line('M-4-32H30', RED, 9) + line('M6-18v12', SHINE, 5);

const lens = (x: number) => dot(x, 0, 19, '#d8f1ff') + line(`M${x - 19} 0a19 19 0 0 0 38 0a19 19 0 0 0-38 0`, DEEP_RED, 6) + line(`M${x - 9} 2l10-11`, '#fff', 4);

const firefly = (x: number, y: number) => dot(x, y, 10, '#ffe98a66') + dot(x, y, 4.5, '#ffe45e');
export const FIREFLIES = firefly(-12, 0) + firefly(13, 10) + firefly(-7, 27) + firefly(9, -11);

const mitten = (colour: string) => fill('M-16 26V-14C-16-44 18-44 18-14V-4Q34-16 34 0Q32 12 16 26Z', colour) + line('M-14 30H14', PAPER_SHADE, 14) + at(0, -6, 0.9, fill(STAR, '#fff'));

export const FIND_ART: Record<Find, string> = {
  snowman: line('M-20 8l-24-14M20 8l24-14', DARK_WOOD, 4) + dot(0, 22, 27, PALE_BLUE) + dot(-2, 20, 24, '#fff') + dot(0, -16, 20, PALE_BLUE) + dot(-1, -17, 18, '#fff')
    + fill('M-15-30L-11-50H11L15-30Z', BLUE) + line('M-15 2Q0 8 15 2l3 14', RED, 7) + line('M-7-20h0M7-20h0M0 20h0M0 32h0', INK, 5) + fill('M-2-16L18-11L-2-8Z', '#f58a2e'),
  mittens: at(-20, -2, 0.9, mitten(DEEP_RED), -16) + at(14, 6, 0.95, mitten(RED), 12),
  tulip: line('M0 0V30', GREEN, 6) + fill('M0 26Q-30 20-30-6Q-4 0 0 26Q4 0 30-6Q30 20 0 26Z', GREEN)
    + fill('M-20-46L-9-34L0-48L9-34L20-46C28 6-28 6-20-46Z', RED) + fill('M-20 22H20L14 46H-14Z', BLUE),
  birdhouse: fill('M-28-16L0-40L28-16V44H-28Z', '#e0a458') + line('M-38-12L0-44L38-12', RED, 10) + dot(0, 0, 13, INK) + line('M-12 24H12', DARK_WOOD, 6),
  kite: line('M-10 22Q-18 48 8 42T40 44', DARK_WOOD, 3) + line('M-4 38v8M22 36v8', RED, 7)
    + at(0, -12, 1, fill('M0-38L30-10L0 38L-30-10Z', GOLD) + fill('M0-38V38L-30-10H30Z', TEAL), 16),
  strawberry: fill('M0-28C56-40 40 26 0 46C-40 26-56-40 0-28Z', RED) + fill('M0-46L7-34L28-36L14-20L0-26L-14-20L-28-36L-7-34Z', GREEN)
    + line('M-22-6v2M0-8v2M22-6v2M-11 10v2M11 10v2M0 27v2', GOLD, 5),
  sunflower: line('M0 10V46', GREEN, 7) + fill('M0 44Q10 22 36 28Q24 50 0 44Z', GREEN)
    + at(0, -12, 1, around(12, () => oval(0, -25, 7, 13, GOLD)) + dot(0, 0, 18, DARK_WOOD) + line('M-7-4h0M7-4h0M0 7h0', DEEP_GOLD, 5)),
  watermelon: fill('M-48-8A48 48 0 0 0 48-8Z', GREEN) + fill('M-41-8A41 41 0 0 0 41-8Z', CREAM) + fill('M-37-8A37 37 0 0 0 37-8Z', RED)
    + line('M-20 2l-1 3M0 2v3M20 2l1 3M-10 15v3M10 15v3', INK, 5),
  mushroom: fill('M-12 0H12Q20 44 0 44T-12 0Z', '#f7d9b0') + fill('M-44 4C-44-52 44-52 44 4Q0 16-44 4Z', RED)
    + line('M-22-10h0M0-24h0M22-8h0', '#fff', 11),
  pumpkin: line('M0-26q0-12 9-16', GREEN, 8) + oval(0, 8, 46, 35, '#e8761e') + oval(0, 8, 30, 35, '#f58a2e') + oval(0, 8, 12, 35, '#ffa552'),
  umbrella: line('M0-46V34a9 9 0 0 1-18 0', DARK_WOOD, 5) + fill('M-46 2C-44-54 44-54 46 2Q30-10 15 2Q0-10-15 2Q-30-10-46 2Z', VIOLET)
    + fill('M0-40Q18-24 15 2Q0-10-15 2Q-18-24 0-40Z', GOLD),
  'snow-globe': dot(0, -8, 38, BLUE) + fill('M0-34L18 12H-18Z', '#8fd69a') + fill('M-33 11Q0 2 33 11A38 38 0 0 1-33 11Z', '#fff')
    + line('M-22-18h0M20-22h0M26-4h0M-26-2h0M-8-36h0', '#fff', 5) + fill('M-24 24H24L32 44H-32Z', DEEP_RED),
  horseshoe: line('M-22-34C-44 6-28 36 0 36S44 6 22-34', DEEP_GOLD, 19)
    + line('M-22-37C-44 3-28 33 0 33S44 3 22-37M-30-38h13M30-38h-13', GOLD, 16)
    + line('M-29-16h0M-30 5h0M-19 26h0M29-16h0M30 5h0M19 26h0M0 33h0', DARK_WOOD, 5),
  daisy: fill('M8 10Q44 14 46 44Q14 44 8 10Z', GREEN) + at(0, 2, 1, around(9, () => oval(0, -26, 10, 18, PAPER_SHADE)))
    + around(9, () => oval(0, -26, 9, 17, '#fff')) + dot(0, 0, 15, GOLD) + line('M-7-3q2-4 6-5', SHINE, 4),
  pipe: at(0, 0, 1, [
    fill('M-7-52H7L9 28Q11 42 21 50H-21Q-11 42-9 28Z', '#e0a458'),
    oval(0, 50, 21, 6, DARK_WOOD),
    line('M-6-38H6M-8 26H8', RED, 7),
    line('M0-20h0M0-5h0M0 10h0', DARK_WOOD, 7),
  ].join(''), -40),
  boat: fill('M0-40L28 10H-28Z', CREAM) + fill('M0-40L28 10H0Z', PAPER_SHADE) + fill('M0-40V-54L20-47Z', RED)
    + fill('M-50-4L0 10L50-4L30 34H-30Z', BLUE) + fill('M0 10L50-4L30 34Z', '#4f7cc4') + line('M-26 17h0M-12 21h0', CREAM, 6),
  'paper-hat': fill('M8-30Q18-54 42-50Q38-28 14-22Z', RED) + fill('M0-42L40 16H-40Z', '#fff') + fill('M0-42L40 16H0Z', PAPER_SHADE)
    + line('M-8-12h4M-14-3h10M6-12h4M6-3h11', '#9aa3c9', 3) + fill('M-50 8Q0 16 50 8L44 28Q0 36-44 28Z', BLUE) + at(0, 22, 0.7, fill(STAR, GOLD)),
  bubbles: at(-22, 4, 0.85, BUBBLE_WAND, 20)
    + bubble(20, -22, 24) + bubble(32, 22, 13) + bubble(-20, -34, 10),
  flags: line('M-50-24Q0 0 50-24', DARK_WOOD, 3) + at(-33, -17, 1.1, pennant(0), 16) + at(0, -11, 1.2, pennant(1)) + at(33, -17, 1.1, pennant(2), -16),
  boots: at(18, -6, 0.95, BOOT.replace(GOLD, DEEP_GOLD), 6) + at(-14, 10, 1, BOOT),
  drum: fill('M-40-10V28C-40 46 40 46 40 28V-10Z', RED) + line('M-38 0L-22 34L-8 6L8 38L22 4L38 28', CREAM, 4)
    + line('M-39 28C-34 45 34 45 39 28', GOLD, 7) + oval(0, -10, 43, 16, GOLD) + oval(0, -11, 36, 11, CREAM)
    + line('M-38-46L-10-18M38-46L10-18', WOOD, 5) + line('M-10-18h0M10-18h0', DEEP_RED, 11),
  snail: fill('M-50 36Q-20 22 18 22C22 10 18-8 34-8S50 10 46 22Q44 36 28 36Z', '#f7d27f')
    + line('M29-6l-4-16M39-6l5-16', '#f7d27f', 4) + line('M25-23h0M44-23h0', INK, 7) + line('M31 9q5 5 10 0', INK, 2.5)
    + dot(-10, 0, 30, VIOLET) + line('M-10 0c6-4 10 6 2 10c-12 5-20-10-10-19c14-12 32 4 24 21', '#cdbcf5', 4.5),
  glasses: line('M-8-4Q0-11 8-4M-45-4l-5-14M45-4l5-14', DEEP_RED, 5) + lens(-26) + lens(26),
  balloon: line('M0 28q-10 8 0 13t-4 12', DARK_WOOD, 2.5) + BALLOON,
  star: line(FIVE_POINTS, DEEP_GOLD, 15) + roundStar(GOLD) + line('M-15-3q4 5 8 0M7-3q4 5 8 0M-4 8q4 4 8 0', DARK_WOOD, 3) + line('M-17 7h0M17 7h0', '#ff9d7a', 7),
  bow: fill('M-4 4L-28 42L-16 38L-10 48ZM4 4L28 42L16 38L10 48Z', '#4f7cc4')
    + fill('M0 0C-20-34-48-34-48 0S-20 26 0 0C20-34 48-34 48 0S20 26 0 0Z', BLUE)
    + line('M-34-10h0M-24 6h0M-39 7h0M34-10h0M24 6h0M39 7h0', CREAM, 6) + oval(0, -1, 10, 12, '#4f7cc4'),
  top: line('M0-40V46', DARK_WOOD, 6) + dot(0, -41, 9, RED) + fill('M-46 2Q-30-22 0-24Q30-22 46 2Z', GOLD)
    + fill('M-46 4Q-24 32 0 38Q24 32 46 4Z', TEAL) + line('M-44 3Q0 13 44 3', RED, 10) + line('M-24-8q6-6 14-8', SHINE, 4),
  fireflies: fill('M-20-32H20Q34-24 34-10V32Q34 46 20 46H-20Q-34 46-34 32V-10Q-34-24-20-32Z', '#3d4f96')
    + FIREFLIES + line('M-26-10v14', '#fff6', 4) + line('M-18-37H18', RED, 14) + line('M-20-28H20', CREAM, 3),
  medal: fill('M-30-48H-8L10-8H-10Z', BLUE) + fill('M30-48H8L-10-8H10Z', RED) + dot(0, 18, 30, DEEP_GOLD) + dot(0, 18, 24, GOLD)
    + at(0, 19, 0.95, fill(HEART, CREAM)),
  pinwheel: line('M0-12V52', WOOD, 6) + at(0, -12, 1, part(
    'wheel',
    around(4, (index) => fill('M0 0V-40Q30-30 20-4Z', [RED, GOLD, TEAL, BLUE][index]) + fill('M0 0L20-4Q20-16 10-19Z', '#fff6')),
  ) + dot(0, 0, 6, CREAM)),
  shell: fill('M-18 40L-14 22H14L18 40Z', '#f59b9e')
    + fill('M0 36L-44 2C-52-10-42-22-33-19C-34-34-18-40-12-32C-8-44 8-44 12-32C18-40 34-34 33-19C42-22 52-10 44 2Z', '#ffc9c0')
    + line('M-9 20L-30-14M-3 16L-11-26M3 16L11-26M9 20L30-14', '#f08f96', 3.5) + dot(0, 28, 9, '#fff') + dot(3, 31, 4, PALE_BLUE),
  cape: fill('M-18-38H18Q34-8 48 36Q32 48 18 38Q0 50-18 38Q-32 48-48 36Q-34-8-18-38Z', RED)
    + line('M-20-38Q0-26 20-38', DEEP_RED, 10) + at(0, 8, 0.42, roundStar(GOLD)),
  crown: fill('M-36 28L-44-20L-20 0L0-34L20 0L44-20L36 28Q0 36-36 28Z', GOLD) + line('M-35 27Q0 35 35 27', DEEP_GOLD, 9)
    + line('M-44-22h0M0-36h0M44-22h0', GOLD, 14) + oval(0, 8, 7, 9, DEEP_RED) + line('M-23 13h0M23 13h0', TEAL, 9),
};

export const BLUSH = '#ff959c';
const eye = (x: number, y: number) => dot(x, y, 4.5, INK) + dot(x - 1.5, y - 1.5, 1.5, '#fff');

export const GUEST_ART: Record<Guest, string> = {
  bird: line('M-4 30v12h7M10 30v12h7', DARK_WOOD, 3) + fill('M-22 4L-52-6L-44 18Z', '#4f7cc4') + fill('M34-14L50-8L34-2Z', DEEP_GOLD)
    + dot(4, 0, 33, BLUE) + fill('M37 0A33 33 0 0 1-8 31Q2 0 37 0Z', GOLD) + fill('M0 0Q-6 26-32 10Q-20-8 0 0Z', '#4f7cc4') + eye(21, -13),
  hedgehog: line('M-18 40h6M14 40h6', INK, 7)
    + fill('M-42 36L-52 22L-42 17L-49 0L-35 0L-35-17L-21-11L-14-27L-4-15L8-26L12-11L27-14L24 36Z', DARK_WOOD)
    + fill('M14 38Q0 14 18-2Q32 10 48 20Q42 38 14 38Z', '#f7d9b0') + dot(48, 20, 5, INK) + eye(26, 15) + dot(21, 26, 5, BLUSH) + at(-14, -24, 0.52, apple(), -14),
  ladybird: line('M-24 30l-4 11M-4 30v11M14 30l4 11M36 0q0-14 8-18M28 0q-4-14 0-22', INK, 3.5) + dot(31, 16, 17, INK)
    + fill('M-44 32C-50-30 30-30 26 32Z', RED) + line('M-26 12h0M-8-2h0M8 16h0M-10 22h0', INK, 10) + dot(37, 12, 5, '#fff') + dot(38, 12, 2.5, INK),
  mouse: line('M20 36C48 40 52 14 40 10', BLUSH, 4) + oval(0, 22, 23, 21, '#b4aec4') + oval(0, 27, 13, 14, CREAM)
    + [-23, 23].map((x) => dot(x, -27, 17, '#b4aec4') + dot(x, -27, 10, BLUSH)).join('') + oval(0, -6, 25, 21, '#c4bfd2')
    + eye(-10, -8) + eye(10, -8) + dot(0, 2, 4, DEEP_RED) + fill('M-14 34V24L14 14V34Z', GOLD) + line('M-4 28h0M7 24h0', DEEP_GOLD, 5),
  frog: oval(-32, 32, 15, 11, '#3f8f6a') + oval(32, 32, 15, 11, '#3f8f6a') + oval(0, 10, 38, 31, GREEN) + oval(0, 26, 21, 14, '#d5ebb0')
    + [-19, 19].map((x) => dot(x, -20, 14, GREEN) + dot(x, -21, 9, '#fff') + eye(x, -20)).join('')
    + line('M-14-1Q0 11 14-1', INK, 3) + line('M-26 2h0M26 2h0', BLUSH, 9),
};

export const FIR = line('M0 36v12', DARK_WOOD, 10)
  + fill('M0-14L38 36Q0 46-38 36Z', '#2f7d5c') + fill('M0-30L30 14Q0 23-30 14Z', '#3f8f6a') + fill('M0-42L21-10Q0-3-21-10Z', GREEN)
  + line('M-18 30h0M6-16h0M16 10h0', RED, 8) + line('M-10 6h0M12 32h0', GOLD, 8) + at(0, -43, 0.9, fill(STAR, GOLD));

export const CAKE = oval(0, 40, 48, 8, '#fff') + fill('M-36-4H36V36Q0 46-36 36Z', '#e0a458') + line('M-34 24Q0 32 34 24', CREAM, 5)
  + fill('M-38-2C-38-18 38-18 38-2V8q-6 9-13 1q-6 12-13 2q-12 12-24 0q-7 10-13-2q-7 8-13-1Z', '#fa8d9b')
  + line('M0-8V-26', BLUE, 7) + fill('M0-48C10-36 6-30 0-30S-10-36 0-48Z', GOLD) + line('M-22-6h0M22-6h0', DEEP_RED, 9);

export const PARTY_HAT = fill('M0-44L28 30Q0 42-28 30Z', BLUE) + line('M-9-14l15-7M-17 8l30-12M-19 30l39-16', GOLD, 6) + dot(0, -44, 9, RED);

export const WINTER_HAT = fill('M-38 22C-34-30 20-52 46-10L36-4Q30-12 26-12Q36 4 38 22Z', RED) + line('M-38 26Q0 16 38 26', '#fff', 17) + dot(44, -2, 10, '#fff');
