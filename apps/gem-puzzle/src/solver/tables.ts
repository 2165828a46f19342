import { type Evaluation, evaluationOf, loadShared } from './evaluation.ts';
import { prepareExact } from './exact.ts';
import { unpack } from './packing.ts';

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
