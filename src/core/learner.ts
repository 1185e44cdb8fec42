import type { Example } from './example.ts';

/** One training job. Every arm of a comparison gets the same `classes`, `predict`, `seed` and `budgetRows`. */
export interface Lesson {
  /** The originals first, then the rows that were added to them. */
  train: readonly Example[];
  /** How many of `train` are originals. */
  originals: number;
  /** The texts to score. Their labels are blanked, so that no learner can see them. */
  predict: readonly Example[];
  classes: readonly string[];
  multiLabel: boolean;
  seed: number;
  /** A learner that trains in steps derives their number from this, never from `train.length`. */
  budgetRows: number;
}

/** Row-major probabilities: one row for each example, one column for each class. */
export type Probabilities = Float64Array;

export interface Outcome {
  predicted: Probabilities;
  /** Mean cross-entropy on the training originals, where the learner can tell. */
  trainingLoss?: number;
  /** Snapshots during training, from learners that train in steps. */
  checkpoints?: { step: number; trainingLoss: number; predicted: Probabilities }[];
}

export interface Learner {
  readonly name: string;
  learn(lesson: Lesson): Promise<Outcome>;
}
