import { outfitWith, type Fitting } from '../pig/clothes.ts';
import { POSES } from '../pig/poses.ts';
import { createRig } from '../pig/rig.ts';

type Sitting = 'angel' | 'joy';

/** His drawing as markup, in a box 400 units wide. */
export function likeness(stage: number, pose: Sitting, clothes: readonly Fitting[] = []): string {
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
