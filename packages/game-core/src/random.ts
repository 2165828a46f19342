// Seeded random numbers (sfc32). Daily boards depend on this exact sequence: never change it.

export interface Random {
  /** Uniform in [0, 1). */
  next: () => number;
  /** A uniform whole number in [0, limit). */
  below: (limit: number) => number;
}

export type Seed = number | string;

const WARM_UP_ROUNDS = 12;

export function createRandom(seed: Seed): Random {
  const state = Int32Array.of(0x243f6a88, 0x13198a2e, 0x299f31d0, 1);
  const step = (): number => {
    const sum = (state[0] + state[1] + state[3]) | 0;
    state[3] += 1;
    state[0] = state[1] ^ (state[1] >>> 9);
    state[1] = state[2] + (state[2] << 3);
    state[2] = ((state[2] << 21) | (state[2] >>> 11)) + sum;
    return sum >>> 0;
  };
  const text = String(seed);
  for (let index = 0; index < text.length; index += 1) {
    state[0] ^= Math.imul(text.charCodeAt(index), 0x9e3779b1);
    step();
  }
  for (let round = 0; round < WARM_UP_ROUNDS; round += 1) step();

  const next = (): number => step() / 2 ** 32;
  return { next, below: (limit) => Math.floor(next() * limit) };
}

/** A short name for a text, of 32 bits. */
export const hashOf = (text: string): string => createRandom(text).below(2 ** 32).toString(36);

/** A copy of the items in a uniformly random order. */
export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last -= 1) {
    const other = random.below(last + 1);
    [result[last], result[other]] = [result[other], result[last]];
  }
  return result;
}
