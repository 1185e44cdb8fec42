import { type Random, shuffle } from '../../core/random.ts';

const BATCH_ROWS = 32;
const FEWEST_STEPS = 100;
const WARM_UP_SHARE = 0.1;

/** A larger set needs fewer passes: this gives 17 over 500 rows, 5 over 5,000, and never less than one. */
export function trainingSteps(budgetRows: number): number {
  return Math.ceil(Math.max(FEWEST_STEPS, 12 * Math.sqrt(budgetRows), budgetRows / BATCH_ROWS));
}

/**
 * The share of the peak learning rate at a step, counted from 1. It rises at first, since Adam's first steps at
 * full rate kill ReLU units, and falls to zero, so that the result does not hang on the last few batches.
 */
export function rateShare(step: number, steps: number): number {
  return Math.min(step / (WARM_UP_SHARE * steps), (steps - step + 1) / ((1 - WARM_UP_SHARE) * steps), 1);
}

/** Full batches without end, from one shuffled pass over the rows after another. There must be a row. */
export function* batches<Row>(rows: readonly Row[], random: Random): Generator<Row[], never> {
  const batch: Row[] = [];
  for (;;) {
    for (const row of shuffle(rows, random)) if (batch.push(row) === BATCH_ROWS) yield batch.splice(0);
  }
}
