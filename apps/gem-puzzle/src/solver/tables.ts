import { Evaluation } from './evaluation.ts';
import { prepareExact } from './exact.ts';
import { unpack } from './packing.ts';

const evaluations = new Map<number, Evaluation>();

/** Loads and builds all that a size needs, once. It rejects if the weights cannot be fetched. */
export async function tablesFor(size: number): Promise<Evaluation> {
  const { WEIGHTS } = await import('./weights.ts');
  prepareExact(size);
  const evaluation = evaluations.get(size) ?? new Evaluation(size).load(unpack(WEIGHTS.join('')));
  evaluations.set(size, evaluation);
  return evaluation;
}
