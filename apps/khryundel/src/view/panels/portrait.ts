import { POSES } from '../pig/poses.ts';
import { createRig } from '../pig/rig.ts';

const portraits = new Map<string, string>();

/** The address of his picture. An image, because each live drawing is hundreds of nodes. */
export function portrait(stage: number, pose: 'angel' | 'joy'): string {
  const key = pose + String(stage);
  const known = portraits.get(key);
  if (known) return known;
  const rig = createRig();
  rig.snapTo({ ...POSES[pose], age: stage });
  const drawing = new XMLSerializer().serializeToString(rig.element);
  const address = `data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 400 400">${drawing}</svg>`)}`;
  portraits.set(key, address);
  return address;
}
