// MBF: width, height, a two-byte big-endian mine count, then the column and row of each mine.
import { type Parsed, refused } from '@igroteka/game-core/parsed';
import { type Deal, unpackLayout } from '../rules/deal.ts';
import { isPlayableSize } from '../rules/level.ts';
import { checkedDeal, type Fault } from './fault.ts';

const HEADER = 4;

const lengthOf = (bytes: Uint8Array): number => HEADER + 2 * ((bytes[2] << 8) | bytes[3]);

export const hasMbfLength = (bytes: Uint8Array): boolean => bytes.length === lengthOf(bytes);

/** Whether the list of mines, as far as the bytes go, is one that fits the size before it. */
export function beginsAsMbf(bytes: Uint8Array): boolean {
  const [width, height] = bytes;
  const places = bytes.subarray(HEADER, lengthOf(bytes));
  return places.length > 0 && lengthOf(bytes) < HEADER + 2 * width * height
    && places.every((place, at) => place < (at % 2 ? height : width));
}

export function parseMbf(bytes: Uint8Array): Parsed<Deal, Fault> {
  const { length } = bytes;
  if (length < HEADER) return refused({ cause: 'mbfLength', length, expected: HEADER });
  const [width, height] = bytes;
  if (!isPlayableSize({ width, height })) return refused({ cause: 'size', width, height });
  const expected = lengthOf(bytes);
  if (length !== expected) return refused({ cause: 'mbfLength', length, expected });

  const layout = new Uint8Array(width * height);
  for (let at = HEADER; at < length; at += 2) {
    const [x, y] = [bytes[at], bytes[at + 1]];
    const place = { column: x + 1, row: y + 1 };
    if (x >= width || y >= height) return refused({ cause: 'mineOutside', ...place });
    if (layout[y * width + x]) return refused({ cause: 'mineRepeated', ...place });
    layout[y * width + x] = 1;
  }
  return checkedDeal({ width, height }, layout);
}

export function formatMbf(deal: Deal): Uint8Array<ArrayBuffer> {
  const { width, height, mines } = deal;
  const places = [...unpackLayout(deal, deal.layout ?? '')]
    .flatMap((mine, cell) => (mine ? [cell % width, Math.floor(cell / width)] : []));
  return Uint8Array.from([width, height, mines >> 8, mines & 0xff, ...places]);
}

/** The bytes of MBF pasted as spaced hex, under a title or not; undefined for any other text. */
export function readHex(text: string): Uint8Array | undefined {
  const rows = text.split(/[\r\n]+/).map((line) => line.split(/[\s,;"]+/).filter(Boolean))
    .filter((words) => words.length > 0);
  // A paste that was cut in the middle of a byte is still MBF, and is told that it is short.
  if (/^[\da-f]$/i.test(rows.at(-1)?.at(-1) ?? '')) rows.at(-1)?.pop();
  const isHex = (words: string[]): boolean => words.every((word) => /^(0x)?[\da-f]{2}$/i.test(word));
  const first = rows.findIndex(isHex);
  const words = first < 0 ? [] : rows.slice(first).flat();
  if (words.length < HEADER || !isHex(words)) return undefined;
  return Uint8Array.from(words, (word) => parseInt(word, 16));
}
