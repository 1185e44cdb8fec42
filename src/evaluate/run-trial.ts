import { InputError } from '../core/errors.ts';
import type { Example } from '../core/example.ts';
import type { Learner, Outcome } from '../core/learner.ts';
import type { LabelSets } from '../metrics/label-sets.ts';
import { predictInShares } from '../metrics/predict-in-shares.ts';
import { type PredictionScores, scorePredictions } from '../metrics/score-predictions.ts';
import { countClasses, type Design, type Split } from './design.ts';

/** One model, trained for one split and scored on its held-out rows at tuned thresholds. */
export interface Trial {
  split: Split;
  newRows: number;
  outcome: Outcome;
  /** For each class, whether a training original has it. */
  known: readonly boolean[];
  predictions: LabelSets;
  scores: PredictionScores;
  macroF1: number;
}

/** Trains on the split's originals and the `added` rows, whose labels must be among the design's classes. */
export async function runTrial(
  design: Design,
  split: Split,
  learner: Learner,
  added: readonly Example[] = [],
): Promise<Trial> {
  const { classes, multiLabel } = design;
  const { train, heldOut, seed } = split;
  const outcome = await learner.learn({
    train: train.concat(added),
    originals: train.length,
    predict: heldOut,
    classes,
    multiLabel,
    seed,
    budgetRows: train.length,
  });
  if (outcome.predicted.length !== heldOut.length * classes.length || !outcome.predicted.every(Number.isFinite)) {
    throw new InputError(
      `The learner ${learner.name} must give a number for each of ${classes.length} classes and ${heldOut.length} rows, ` +
        `but gave ${outcome.predicted.filter(Number.isFinite).length} numbers.`,
    );
  }
  const trained = countClasses(train);
  const known = classes.map((label) => trained.has(label));
  const shares = design.shares.map((share, k) => (known[k] ? share : 0));
  const predictions = predictInShares(outcome.predicted, shares, multiLabel);
  const scores = scorePredictions(split.truth, predictions, design.scored, multiLabel);
  return { split, newRows: added.length, outcome, known, predictions, scores, macroF1: scores.macro.f1 };
}
