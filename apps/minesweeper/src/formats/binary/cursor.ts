// What the binary readers share. A reader goes straight through its file and throws a `FormatError`
// wherever it cannot go on; `recognise.ts` catches it and returns the fault.
import type { Deal } from '../../rules/deal.ts';
import type { Size } from '../../rules/grid.ts';
import { isPlayableSize } from '../../rules/level.ts';
import { checkedDeal, type Fault } from '../fault.ts';

/** The side of a cell in pixels, unless a file gives its own. */
export const SQUARE = 16;

export class FormatError extends Error {
  readonly fault: Fault;

  constructor(fault: Fault = { cause: 'damaged' }) {
    super(fault.cause);
    this.fault = fault;
  }
}

export function ensure(condition: unknown, fault?: Fault): asserts condition {
  if (!condition) throw new FormatError(fault);
}

/** Reads big-endian numbers in order, and refuses to pass the end. */
export interface Cursor {
  u8: () => number;
  u16: () => number;
  u24: () => number;
  u32: () => number;
  i16: () => number;
  take: (length: number) => Uint8Array;
  /** Passes a text that ends with a zero byte. */
  skipText: () => void;
  offset: () => number;
}

export function cursorAt(bytes: Uint8Array, start = 0): Cursor {
  let at = start;
  const u8 = (): number => {
    ensure(at < bytes.length);
    at += 1;
    return bytes[at - 1];
  };
  const u16 = (): number => u8() * 2 ** 8 + u8();
  return {
    u8,
    u16,
    u24: () => u16() * 2 ** 8 + u8(),
    u32: () => u16() * 2 ** 16 + u16(),
    i16: () => (u16() << 16) >> 16,
    take(length) {
      ensure(at + length <= bytes.length);
      at += length;
      return bytes.subarray(at - length, at);
    },
    skipText() {
      while (u8() !== 0);
    },
    offset: () => at,
  };
}

export const hasText = (bytes: Uint8Array, text: string, start = 0): boolean => (
  Array.from(text).every((letter, index) => bytes[start + index] === letter.charCodeAt(0))
);

export function dealOf(size: Size, layout: Uint8Array): Deal {
  ensure(isPlayableSize(size), { cause: 'size', width: size.width, height: size.height });
  const deal = checkedDeal(size, layout);
  ensure(deal.ok);
  return deal.value;
}

/** `nextMine` gives a column and a row, from 0. */
export function readMines(size: Size, mines: number, nextMine: () => number[]): Deal {
  const { width, height } = size;
  const layout = new Uint8Array(width * height);
  ensure(mines > 0);
  for (let mine = 0; mine < mines; mine += 1) {
    const [x, y] = nextMine();
    ensure(x >= 0 && x < width && y >= 0 && y < height && !layout[y * width + x]);
    layout[y * width + x] = 1;
  }
  return dealOf(size, layout);
}
