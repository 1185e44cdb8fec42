import { countClasses as countInOrderOfSight } from '../core/class-counts.ts';
import type { Example } from '../core/example.ts';
import type { LabelSets } from '../metrics/label-sets.ts';

/** One division of the rows. Whatever is fitted for it sees `train` and nothing else. */
export interface Split {
  train: readonly Example[];
  /** Real rows, with their labels blanked. */
  heldOut: readonly Example[];
  truth: LabelSets;
  /** Where each held-out row stands in the input, or in the test file. */
  rows: readonly number[];
  /** The splits of one round hold out each row once. */
  round: number;
  seed: number;
}

/** How a data set is divided and scored. Every arm of a comparison follows the same design. */
export interface Design {
  kind: 'cross-validation' | 'test-file';
  multiLabel: boolean;
  /** Largest first. A class's number is its place here. */
  classes: readonly string[];
  /** For each class, whether it counts towards the scores. */
  scored: readonly boolean[];
  /** For each class, the fraction of held-out rows that it is predicted for. */
  shares: readonly number[];
  splits: readonly Split[];
  /** The correction of the t-test. */
  heldOutPerTrainingRow: number;
  seed: number;
}

/** Rows by label, largest first. */
export function countClasses(examples: readonly Example[]): Map<string, number> {
  return new Map([...countInOrderOfSight(examples)].sort((a, b) => b[1] - a[1]));
}

export function numberLabels(examples: readonly Example[], classes: readonly string[]): LabelSets {
  const numberOf = new Map(classes.map((label, number) => [label, number]));
  return examples.map(({ labels }) => labels.map((label) => numberOf.get(label)!));
}

export const withoutLabels = (example: Example): Example => ({ ...example, labels: [], spans: [] });

/** Equal for rows with the same labels, in any order. */
export function labelKey({ labels }: Example): string {
  return labels.length === 1 ? labels[0]! : labels.toSorted().join('\0');
}

export const textOf = ({ texts }: Example) => texts.join(' ');
