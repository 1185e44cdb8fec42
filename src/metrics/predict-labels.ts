import type { Probabilities } from '../core/learner.ts';
import type { LabelSets } from './label-sets.ts';

/** The learner's own decisions: the likeliest class, or for multi-label data every class above its threshold. */
export function predictLabels(
  probabilities: Probabilities,
  classes: number,
  multiLabel: boolean,
  thresholds: readonly number[] = new Array(classes).fill(0.5),
): LabelSets {
  return Array.from({ length: probabilities.length / classes }, (_, row) => {
    const first = row * classes;
    if (multiLabel) {
      const labels: number[] = [];
      for (let k = 0; k < classes; k++) if (probabilities[first + k]! > thresholds[k]!) labels.push(k);
      return labels;
    }
    let best = 0;
    for (let k = 1; k < classes; k++) if (probabilities[first + k]! > probabilities[first + best]!) best = k;
    return [best];
  });
}
