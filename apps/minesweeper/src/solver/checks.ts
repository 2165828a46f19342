import type { Level } from './types.ts';

const MAX_SIDE = 255;

export function checkWhole(name: string, value: number, least: number, most: number): void {
  if (!Number.isInteger(value) || value < least || value > most) {
    const given = typeof value === 'string' ? JSON.stringify(value) : value;
    throw new RangeError(`${name} must be a whole number from ${least} to ${most}, not ${given}`);
  }
}

export function checkField({ width, height, mines }: Level): void {
  checkWhole('width', width, 1, MAX_SIDE);
  checkWhole('height', height, 1, MAX_SIDE);
  checkWhole('mines', mines, 0, width * height);
}
