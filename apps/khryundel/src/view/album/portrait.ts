// Still pictures of him: portraits for the album, and a postcard with all that he has found.
import { FINDS, findsOf, isGarment } from '../../rules/finds.ts';
import type { Keepsakes } from '../../rules/keepsakes.ts';
import { FIND_ART, pennant } from '../finds/art.ts';
import { GARMENTS } from '../finds/placement.ts';
import { outfitWith, type Attachments } from '../pig/clothes.ts';
import { POSES } from '../pig/poses.ts';
import { createRig } from '../pig/rig.ts';
import {
  at, dot, fill, line,
} from '../pig/shapes.ts';
import { BALL, BASKET, RUG } from '../room/furniture.ts';

type Sitting = 'angel' | 'joy';

/** His drawing as markup, in a box 400 units wide. */
function likeness(
  stage: number,
  pose: Sitting,
  clothes: readonly Attachments[] = [],
): string {
  const rig = createRig();
  rig.fit(outfitWith(clothes));
  rig.snapTo({ ...POSES[pose], age: stage });
  return new XMLSerializer().serializeToString(rig.element);
}

export const imageOf = (shapes: string, width: number, height: number): string => `data:image/svg+xml,${encodeURIComponent(
  `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" stroke-linecap="round" stroke-linejoin="round">${shapes}</svg>`,
)}`;

const portraits = new Map<string, string>();

/** The address of his picture. An image, because each live drawing is hundreds of nodes. */
export function portrait(stage: number, pose: Sitting): string {
  const key = pose + String(stage);
  const address = portraits.get(key) ?? imageOf(likeness(stage, pose), 400, 400);
  portraits.set(key, address);
  return address;
}

const [WIDTH, HEIGHT] = [1080, 1350];
const PER_ROW = 7;
const INK = '#2b2533';

export const dressed = (stage: number, isAlive: boolean, kept: Keepsakes): string => likeness(
  stage,
  isAlive ? 'joy' : 'angel',
  kept.worn.filter(isGarment).map((id) => GARMENTS[id]),
);

function drawing(pig: string, kept: Keepsakes): string {
  const found = findsOf(kept);
  const below = (y: number, colour: string) => fill(`M0 ${y}H${WIDTH}V${HEIGHT}H0Z`, colour);
  return [
    below(0, '#fbe9cb'), below(560, '#fff8ea'), below(576, '#9fc9b2'), below(700, '#fff8ea'), below(720, '#e0ac76'), below(910, '#fff8ea'),
    line(`M0 14H${WIDTH}`, '#8a5a3a', 4),
    ...Array.from({ length: 18 }, (_, index) => at(30 + 60 * index, 15, 1.3, pennant(index))),
    at(540, 838, 1.35, RUG),
    at(236, 240, 1.52, pig),
    at(120, 770, 1.5, BALL),
    at(960, 770, 1.4, BASKET),
    ...FINDS.map((id, index) => at(
      114 + 142 * (index % PER_ROW),
      994 + 136 * Math.floor(index / PER_ROW),
      1,
      dot(0, 0, 62, '#f6e3c0') + (found.includes(id) ? at(0, 0, 0.92, FIND_ART[id]) : ''),
    )),
  ].join('');
}

export async function postcard(
  pig: string,
  kept: Keepsakes,
  title: string,
  caption: string,
): Promise<Blob | null> {
  const image = new Image();
  image.src = imageOf(drawing(pig, kept), WIDTH, HEIGHT);
  await image.decode();
  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT });
  const pen = canvas.getContext('2d');
  if (!pen) return null;
  pen.drawImage(image, 0, 0);
  const { fontFamily } = getComputedStyle(document.body);
  const write = (words: string, font: string, x: number, y: number, widest: number): void => {
    Object.assign(pen, { font: `${font} ${fontFamily}`, textAlign: 'center', fillStyle: INK });
    pen.fillText(words, x, y, widest);
  };
  write(title, '800 76px', WIDTH / 2, 150, WIDTH - 120);
  write(caption, '600 36px', WIDTH / 2, 206, WIDTH - 120);
  write(String(kept.best.ball), '800 46px', 120, 876, 200);
  write(String(kept.best.apples), '800 46px', 960, 876, 200);
  return new Promise((resolve) => { canvas.toBlob(resolve); });
}
