import type { Example } from '../../core/example.ts';
import type { MethodDefinition } from '../../core/method.ts';
import { mean } from '../../metrics/moments.ts';
import { countClasses, type Design, textOf } from '../design.ts';
import type { Candidate } from './candidate.ts';
import { RATIOS, type SearchSpace } from './search-space.ts';

/** What the search may do. It follows from the data and the budget alone, never from a clock. */
export interface WorkPlan {
  space: SearchSpace;
  /** The most originals that one inner model trains on. */
  innerRows: number;
  /** Estimated seconds for a candidate on all inner folds. */
  costOf(candidate: Candidate): number;
  /** Seconds for the two phases of one search. */
  forMethods: number;
  forVariations: number;
}

// Seconds for each character of a new row, on a modest core: to make it, and for each class to learn from it.
const TO_MAKE = 3e-7;
const TO_LEARN = 4e-9;
/** What a row costs whatever its length, in characters. */
const ROW_OVERHEAD = 30;
/** Fitting a method and reading an original cost about as much as this many new rows. */
const PER_ORIGINAL = 2;

/** Shares of the budget. Each fold may vary another leader, so variations can cost up to three times their share. */
const SHARES = { methods: 0.4, variations: 0.25, verdict: 0.25 };
/** A larger set needs fewer new rows for each original, and its user does not want millions. */
const MOST_NEW_ROWS = 100_000;
const FEWEST_INNER_ROWS = 1000;
const SKEWED = 2;

export const defaultBudget = (rows: number) => Math.round(Math.min(120, Math.max(15, rows / 100)));

export function planWork(
  examples: readonly Example[],
  { splits, classes }: Design,
  methods: readonly MethodDefinition[],
  budget: number,
): WorkPlan {
  const folds = splits.length;
  const perRow =
    (mean(examples.map((example) => textOf(example).length)) + ROW_OVERHEAD) * (TO_MAKE + TO_LEARN * classes.length);
  const costOfRows = (rows: number, ratio: number) => rows * (ratio + PER_ORIGINAL) * perRow;

  // The verdict and the output use every row. The search may use a sample, so a small ratio is always affordable.
  const affordable = (ratio: number) =>
    ratio * examples.length <= MOST_NEW_ROWS && costOfRows(folds * examples.length, ratio) <= SHARES.verdict * budget;
  const ratios = RATIOS.filter((ratio) => ratio <= 1 || affordable(ratio));

  const fits = (folds * (folds - 1)) / 2;
  const forMethods = SHARES.methods * budget;
  const whole = Math.ceil((examples.length * (folds - 2)) / folds);
  const roomFor = Math.floor(forMethods / (3 * costOfRows(fits, ratios.at(-1)!)));
  const innerRows = Math.max(FEWEST_INNER_ROWS, roomFor);

  const sizes = [...countClasses(examples).values()];
  return {
    space: { methods, ratios, skewed: sizes[0]! >= SKEWED * sizes.at(-1)! },
    innerRows,
    costOf: ({ ratio }) => costOfRows(fits * Math.min(whole, innerRows), ratio),
    forMethods,
    forVariations: SHARES.variations * budget,
  };
}
