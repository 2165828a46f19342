// Loads the learned weights and builds the tables that the searches need.
import { type Evaluation, evaluationOf, loadShared } from './evaluation.ts';
import { prepareExact } from './exact.ts';

// The weights are shipped as text. The sign goes to the lowest bit; then each character holds five
// bits, lowest first, and a sixth that says more will follow. Most weights take one character.

const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
const MORE = 32;

export function pack(numbers: Int16Array): string {
  let text = '';
  for (const number of numbers) {
    let bits = (number << 1) ^ (number >> 31);
    for (; bits >= MORE; bits >>= 5) text += ALPHABET[MORE + (bits % MORE)];
    text += ALPHABET[bits];
  }
  return text;
}

export function unpack(text: string): Int16Array {
  const numbers: number[] = [];
  let bits = 0;
  let shift = 0;
  for (const character of text) {
    const digit = ALPHABET.indexOf(character);
    bits |= (digit % MORE) << shift;
    shift += 5;
    if (digit < MORE) {
      numbers.push((bits >> 1) ^ -(bits & 1));
      bits = 0;
      shift = 0;
    }
  }
  return Int16Array.from(numbers);
}

const evaluations = new Map<number, Evaluation>();
let weights: Int16Array | undefined;

/**
 * Loads and builds all that a size needs, once. If the weights cannot be fetched it rejects, and
 * the runner reports that and starts a new worker for the next job.
 */
export async function tablesFor(size: number): Promise<Evaluation> {
  const { WEIGHTS } = await import('./generated/weights.ts');
  if (!weights) {
    weights = unpack(WEIGHTS.join(''));
    loadShared(weights);
  }
  prepareExact(size);
  const evaluation = evaluations.get(size) ?? evaluationOf(size, weights);
  evaluations.set(size, evaluation);
  return evaluation;
}
