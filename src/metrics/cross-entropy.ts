import type { Probabilities } from '../core/learner.ts';
import { surprise } from '../core/surprise.ts';
import type { LabelSets } from './label-sets.ts';

/**
 * Mean cross-entropy in nats: over rows, or for multi-label data over rows and classes. `known` has one entry for each
 * class; one that no training row has would bring an infinite loss, and is left out.
 */
export function crossEntropy(
  truth: LabelSets,
  probabilities: Probabilities,
  known: readonly boolean[],
  multiLabel: boolean,
): number {
  let total = 0;
  let cells = 0;
  truth.forEach((labels, row) => {
    for (const label of multiLabel ? known.keys() : labels) {
      if (!known[label]) continue;
      const probability = probabilities[row * known.length + label]!;
      total += surprise(labels.includes(label) ? probability : 1 - probability);
      cells++;
    }
  });
  return cells === 0 ? 0 : total / cells;
}
