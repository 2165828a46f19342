// Runs Simon Tatham's Mines (Debian's package sgt-puzzles), the peer of our generator.

import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import type { Level } from '../src/solver/types.ts';

const program = [...(process.env.PATH ?? '').split(delimiter), '/usr/games']
  .map((folder) => join(folder, 'sgt-mines'))
  .find((path) => existsSync(path));

function run({ width, height, mines }: Level, count: number, ...options: string[]): string[] {
  if (!program) return [];
  const args = ['--generate', String(count), ...options, `${width}x${height}n${mines}`];
  return execFileSync(program, args, { encoding: 'utf8', maxBuffer: 2 ** 28 }).trim().split('\n');
}

export const hasPeer = program !== undefined;

/** The milliseconds that each board took, by the program's own measure of its CPU time. */
export function peerTimes(field: Level, count: number): number[] {
  return run(field, count, '--time-generation').map((line) => 1000 * Number(line.split(': ')[1]));
}

/** A game's ID hides its layout: each half is XORed with SHA-1 hashes of the other and a count. */
function unmask(hex: string, cells: number): Uint8Array {
  const bytes = Buffer.from(hex.length % 2 ? `${hex}0` : hex, 'hex');
  const [front, back] = [bytes.subarray(0, bytes.length >> 1), bytes.subarray(bytes.length >> 1)];
  for (const [key, half] of [[front, back], [back, front]]) {
    for (let from = 0; from < half.length; from += 20) {
      const hash = createHash('sha1').update(key).update(String(from / 20)).digest();
      hash.forEach((byte, index) => { half[from + index] ^= byte; });
    }
    bytes[bytes.length - 1] &= 0xff << (8 * bytes.length - cells);
  }
  return Uint8Array.from({ length: cells }, (_, bit) => (bytes[bit >> 3] >> (7 - (bit & 7))) & 1);
}

export function peerBoards(field: Level, count: number): { start: number, layout: Uint8Array }[] {
  return run(field, count).map((line) => {
    const [x, y, masked] = line.split(':')[1].split(',');
    const layout = unmask(masked.slice(1), field.width * field.height);
    if (layout.filter(Boolean).length !== field.mines) throw new Error(`Misread the board ${line}`);
    return { start: Number(y) * field.width + Number(x), layout };
  });
}
