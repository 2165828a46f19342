// Logistic regression for any number of classes, by stochastic gradient descent.
import { shuffled, type Random } from '@igroteka/game-core/random';
import { chancesOf, scaleOf } from '../src/rules/talk/classifier.ts';

export interface Example {
  features: number[];
  /** The classes that would be right. With none, the right one is "none". */
  labels: number[];
}

export interface Training {
  classes: number;
  epochs: number;
  /** The size of a step for each feature. */
  rate: (feature: number) => number;
  random: Random;
  /** The share of an example's features that each step ignores, so that none is relied on alone. */
  dropout?: number;
  /** A smaller error changes no weight, which saves most of the work where classes are many. */
  leastError?: number;
  /** If given, only the weights that are marked here may change. */
  free?: Uint8Array;
}

/** Improves the weights in place. That of a feature for a class is at feature × classes + class. */
export function train(weights: Float32Array | Float64Array, examples: Example[], {
  classes, epochs, rate, random, dropout = 0, leastError = 0, free,
}: Training): void {
  const scores = new Float64Array(classes);
  for (let epoch = 0; epoch < epochs; epoch += 1) {
    for (const { features: all, labels } of shuffled(examples, random)) {
      const features = dropout ? all.filter(() => random.below(100) >= dropout * 100) : all;
      const scale = scaleOf(features);
      scores.fill(0);
      for (const feature of features) {
        const row = feature * classes;
        for (let each = 0; each < classes; each += 1) scores[each] += weights[row + each] * scale;
      }
      const chances = chancesOf(scores);
      for (let each = 0; each < classes; each += 1) {
        const error = (labels.includes(each) ? 1 / labels.length : 0) - chances[each];
        if (Math.abs(error) <= leastError) continue;
        for (const feature of features) {
          const at = feature * classes + each;
          if (!free || free[at]) weights[at] += rate(feature) * error * scale;
        }
      }
    }
  }
}
