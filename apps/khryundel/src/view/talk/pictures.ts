// A picture for each phrase to tap, drawn within 50 units of (0, 0). A phrase is known by its place
// in the script, which is the same in both languages.
import type { Repertoire } from '../../rules/talk/repertoire.ts';
import {
  around, BLUE, BLUSH, CREAM, DARK_WOOD, DEEP_GOLD, DEEP_RED, FIND_ART, GOLD, GREEN, GUEST_ART, INK,
  PALE_BLUE, RED, TEAL, VIOLET, WOOD,
} from '../finds/art.ts';
import { foodShape } from '../pig/meals.ts';
import {
  apple, at, dot, fill, HEART, line, oval,
} from '../pig/shapes.ts';
import { BALL } from '../room/furniture.ts';

const PINK = '#ffb3b0';
const ORANGE = '#f58a2e';
const GREY = '#9aa3c9';
const SKIN = '#f7c9a0';

const mirrored = (shapes: string) => `${shapes}<g transform="scale(-1 1)">${shapes}</g>`;
const eyes = (x: number, y: number) => line(`M${-x} ${y}h0M${x} ${y}h0`, INK, 8);
const heart = (x: number, y: number, scale: number) => at(x, y, scale, fill(HEART, DEEP_RED));
const question = (colour: string) => line('M-16-18C-16-44 22-42 17-18C14-6 0-6 0 12M0 33h0', colour, 12);
const note = (x: number, y: number, colour: string) => at(x, y, 1, dot(0, 0, 12, colour) + line('M9 0V-42q5 13 18 14', colour, 6));
const smiley = (features: string, colour = GOLD) => dot(0, 0, 42, colour) + features;
const person = (colour: string) => fill('M-22 46V14Q-22-8 0-8T22 14V46Z', colour) + dot(0, -24, 18, SKIN) + line('M-6-25h0M6-25h0', INK, 5);
const cloud = (colour: string) => line('M-28 8H28', colour, 34) + dot(-8, -12, 22, colour) + dot(16, -6, 16, colour);

const SNOUT = oval(0, 0, 42, 31, BLUSH) + mirrored(oval(15, 0, 7, 12, DEEP_RED));
const HEAD = mirrored(fill('M8-30L36-44L36-10Z', BLUSH)) + oval(0, 0, 40, 35, PINK) + eyes(17, -10) + at(0, 10, 0.42, SNOUT);
/** The whole pig, with these arms and legs. */
const piglet = (limbs: string) => line(limbs, BLUSH, 10) + oval(0, 14, 17, 18, PINK)
  + at(0, -18, 0.62, HEAD);

const STARTERS = [
  [
    at(0, 4, 1, line('M-16 0V-28M-3-4V-38M10-4V-35M22 4V-22M-16 18L-34 0', SKIN, 12) + oval(3, 12, 25, 26, SKIN), 14) + line('M-40-22q2-12 12-18M44 10q0 12-8 20', TEAL, 5),
    smiley(eyes(15, -10) + line('M-20 12Q0 32 20 12', INK, 6)),
    at(-12, 10, 0.8, HEAD) + at(30, -18, 0.62, question(TEAL)),
    heart(0, 2, 2.7),
  ],
  [
    dot(0, 0, 46, VIOLET) + at(0, 0, 0.85, question('#fff')),
    smiley(line('M-24-8q8-14 16 0M8-8q8-14 16 0', INK, 5) + fill('M-24 4H24C22 40-22 40-24 4Z', DEEP_RED) + line('M-18 7H18', '#fff', 6)),
    mirrored(fill('M0-20H46V36H0Z', DEEP_RED) + fill('M0-22Q20-38 40-28V26Q20 18 0 32Z', '#fff') + line('M10-12q10-5 21-3M10 1q10-5 21-3M10 14q10-5 21-3', GREY, 4)) + line('M0-20V30', GREY, 3),
  ],
  [
    at(-6, 0, 1, piglet('M-12 4L-34-12M12 6L32 12M-7 26V44M8 24L30 34'), -12) + at(34, -18, 0.5, note(0, 0, VIOLET)),
    note(-24, 28, TEAL) + note(14, 12, VIOLET),
    at(0, -16, 0.75, HEAD) + heart(0, 24, 1.5) + mirrored(line('M36 4Q44 30 16 28', BLUSH, 11)),
    SNOUT,
    at(0, -10, 0.85, piglet('M-12 4L-34-10M12 4L34-10M-8 26L-24 36M8 26L24 36')) + line('M-16 34v10M0 32v16M16 34v10', TEAL, 5),
  ],
];

const CHOICES = [
  dot(0, 0, 44, GREEN) + line('M-20 2L-6 17L21-15', '#fff', 11),
  dot(0, 0, 44, RED) + line('M-16-16L16 16M16-16L-16 16', '#fff', 11),
  dot(0, 0, 44, BLUE) + at(0, 0, 0.8, question('#fff')),
];

const CALM = [
  smiley(eyes(15, -4) + line('M-25-15L-9-22M25-15L9-22M-14 22Q0 10 14 22', INK, 5), PALE_BLUE),
  at(16, 0, 1, person(TEAL)) + at(-26, 18, 0.6, person(RED)) + oval(-26, -28, 19, 13, BLUE) + line('M-35-28h0M-26-28h0M-17-28h0', '#fff', 5),
  at(20, 12, 0.65, HEAD) + at(-24, 8, 0.7, person(RED)) + heart(2, -32, 0.9),
];

const dog = mirrored(oval(34, -2, 12, 28, DARK_WOOD)) + oval(0, 0, 30, 34, '#e0a458') + oval(0, 30, 7, 11, RED)
  + oval(0, 16, 18, 14, CREAM) + eyes(13, -8) + oval(0, 9, 8, 6, INK);
const fox = mirrored(fill('M6-22L40-46L38-4Z', ORANGE)) + fill('M-46 4Q0-62 46 4L0 42Z', ORANGE) + mirrored(fill('M46 4Q14 4 0 42Q30 30 46 4Z', '#fff')) + eyes(15, -2) + dot(0, 36, 7, INK);
const bear = mirrored(dot(28, -28, 15, DARK_WOOD)) + oval(0, 4, 40, 37, WOOD)
  + oval(0, 18, 18, 15, SKIN)
  + eyes(16, -6) + oval(0, 12, 8, 6, INK);
const wheel = (x: number, y: number, radius: number) => (
  dot(x, y, radius, INK) + dot(x, y, radius / 2, GOLD)
);

/** In the order of the riddles and of their options. */
const ANSWERS = [
  [at(0, 6, 1.25, apple()), at(0, 0, 1.15, BALL), fill('M0-40C44-36 30 22 0 46C-30 22-44-36 0-40Z', DARK_WOOD) + line('M-22-18q7 10 15 0q7 10 14 0q8 10 15 0M-20 2q10 10 20 0q10 10 20 0M-10 22q10 10 20 0', '#e0a458', 5)],
  [at(0, 0, 1.3, foodShape('acorn')), FIND_ART.mushroom, fill('M-26 4Q-24 36 0 50Q24 36 26 4Z', GREY) + oval(0, 6, 22, 15, SKIN) + fill('M-30-2L4-52L30-2Z', RED) + line('M-9 5h0M9 5h0', INK, 5) + dot(0, 14, 7, BLUSH)],
  [oval(-8, 22, 40, 16, BLUE) + oval(22, 14, 26, 11, BLUE) + line('M-22 22q14 6 28 0', '#fff', 4) + line('M-20-30l-4 14M4-40l-4 14M26-28l-4 14', BLUE, 6), fill('M-44-30Q0-20 44-30Q34 0 44 30Q0 20-44 30Q-34 0-44-30Z', PALE_BLUE) + line('M-20-10h0M0 8h0M20-10h0M-22 12h0M22 12h0', BLUE, 7), FIND_ART.boat],
  [at(0, 0, 1.15, foodShape('carrot')), fox, FIND_ART.pumpkin],
  [line('M-40 30C30 44 34-24 0-20C-26-14-6 30 42-28', BLUSH, 12), dog, line('M-42-12H10a13 13 0 1 0-13-16M-44 6H28a12 12 0 1 0-8-20M-34 24H6a10 10 0 1 1-8 16', BLUE, 7)],
  [SNOUT, line('M-26-26H26V26H-26Z', GREY, 26) + dot(0, 0, 30, '#fff') + line('M-11 0h0M11 0h0', INK, 11), FIND_ART.glasses],
  [FIND_ART.snowman, at(-14, 2, 1, person(ORANGE) + fill('M-20-32Q0-56 20-32Z', TEAL)) + line('M28-44V16', DARK_WOOD, 5) + fill('M22 12H34L44 46H12Z', DEEP_GOLD), bear],
  [FIND_ART.snail, line('M-36 22h0M-18 10h0M2 18h0M20 10h0', GREEN, 25) + dot(30, -10, 17, '#a9cc4a') + line('M24-26l-4-12M36-26l4-12M25-12h0M36-12h0', INK, 4), fill('M-34-36H2L8-6H44V24H-34Z', RED) + fill('M-26-28H-4L0-6H-26Z', PALE_BLUE) + line('M30-8V-24', INK, 6) + wheel(-22, 20, 23) + wheel(30, 29, 14)],
  [[RED, ORANGE, GOLD, GREEN, BLUE, VIOLET].map((colour, index) => line(`M${6 * index - 45} 22a9 9 0 0 1 ${90 - 12 * index} 0`, colour, 7)).join(''), line('M-16-44L-22 44M16-44L22 44M-16-28H16M-18-9H18M-19 10H19M-20 29H20', WOOD, 7), FIND_ART.flags],
  [GUEST_ART.hedgehog, line('M0 24V-36M0 6H-16Q-26 6-26-16M0-2H16Q26-2 26-24', GREEN, 16) + line('M0-30v3M0-12v3M0 8v3M-26-10v3M26-18v3', CREAM, 3) + fill('M-22 24H22L16 48H-16Z', RED), line('M-12 18L22-42M12 18L-22-42', GREY, 9) + mirrored(dot(20, 28, 17, RED) + dot(20, 28, 9, CREAM))],
  [dot(0, 0, 48, '#2a2f7c') + at(0, 0, 1.15, fill('M2-28a28 28 0 1 0 26 40a23 23 0 0 1-26-40Z', GOLD)), at(0, -10, 1, cloud(GREY)) + line('M-20 26l-4 12M2 26l-4 12M24 26l-4 12', BLUE, 6), at(0, 0, 1, mirrored(fill('M0-18L46 10V20L0 8ZM0 28L20 40V47L0 42Z', RED)) + line('M0-38V34', BLUE, 16), 45)],
  [at(28, -28, 1, around(8, () => line('M0-14v-5', GOLD, 4)) + dot(0, 0, 10, GOLD)) + line('M16 40H-22', GREY, 16) + oval(-36, 40, 12, 9, GREY) + at(18, 18, 0.55, person(RED)), fill('M-8 10L-30 50L10 24Z', BLUE) + oval(0, 2, 20, 30, GREEN) + dot(6, -26, 19, RED) + fill('M20-34Q42-28 28-8L18-18Z', GOLD) + line('M10-30h0', INK, 6) + oval(-8, 6, 10, 20, GOLD), dot(-28, 0, 20, SKIN) + dot(-18, 6, 6, DEEP_RED) + line('M-28-7h0', INK, 5) + line('M2-14q9 14 0 28M17-25q16 25 0 50M31-35q22 35 0 70', VIOLET, 6)],
];

/** The picture of a phrase that the script offers. */
export function pictureOf(phrase: string, script: Repertoire): string | undefined {
  const lists: (readonly [phrases: string[], pictures: string[] | undefined])[] = [
    [script.choices, CHOICES],
    [script.calmStarters, CALM],
    ...script.starters.map((list, index) => [list, STARTERS.at(index)] as const),
    ...script.riddles.map(({ options }, index) => [options, ANSWERS.at(index)] as const),
  ];
  const [phrases, pictures] = lists.find(([list]) => list.includes(phrase)) ?? [];
  return phrases && pictures?.[phrases.indexOf(phrase)];
}

export const isRiddle = (phrases: string[], { riddles }: Repertoire): boolean => (
  riddles.some(({ options }) => options.includes(phrases[0]))
);
