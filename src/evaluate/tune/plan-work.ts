import type { Example } from '../../core/example.ts';
import type { MethodDefinition } from '../../core/method.ts';
import { countMatches } from '../../core/ranges.ts';
import { mean, sum } from '../../metrics/moments.ts';
import { countClasses, type Design, textOf } from '../design.ts';
import type { Candidate } from './candidate.ts';
import { firstCandidates, RATIOS, type SearchSpace } from './search-space.ts';

/** What the search may do. It follows from the data and the budget alone, never from a clock. */
export interface WorkPlan {
  space: SearchSpace;
  /** How many times the rows are divided into folds. More narrow the interval. */
  rounds: number;
  /** The most originals that one inner model trains on. */
  innerRows: number;
  /** Estimated seconds for a candidate on one round of inner folds. */
  costOf(candidate: Candidate): number;
  /** Seconds for the two phases of one search, in each round. */
  forMethods: number;
  forVariations: number;
}

// Seconds for each character of a new row, on a modest core: to make and read it, and for each class to learn from it.
const TO_MAKE = 2e-7;
const TO_LEARN = 2.5e-9;
/** What a row costs whatever its length, in characters. */
const ROW_OVERHEAD = 30;
/** Fitting a method and reading an original cost about as much as this many new rows. */
const PER_ORIGINAL = 2;

/** Shares of the budget: the most for trying each method once, and what is kept for the verdict and the output. */
export const SHARES = { methods: 0.5, verdict: 0.2 };
/** Folds that vary different leaders share no models, so variations cost more than one search pays for them. */
const DISAGREEMENT = 1.5;
/** A search tries about this many variations. */
const VARIATIONS = 6;
const MOST_ROUNDS = 3;
/** A larger set needs fewer new rows for each original, and its user does not want millions. */
const MOST_NEW_ROWS = 100_000;
const FEWEST_INNER_ROWS = 300;
const SKEWED = 2;

export const defaultBudget = (rows: number) => Math.round(Math.min(120, 15 * Math.sqrt(Math.max(1, rows / 500))));

/** A Chinese character is a token, and costs what a short word does. */
const weightOf = (text: string) => ROW_OVERHEAD + text.length + 2 * countMatches(/\p{sc=Han}/gu, text);

/** `design` has one round of folds. */
export function planWork(
  examples: readonly Example[],
  { splits: { length: folds }, classes }: Design,
  methods: readonly MethodDefinition[],
  budget: number,
): WorkPlan {
  const perRow = mean(examples.map((example) => weightOf(textOf(example)))) * (TO_MAKE + TO_LEARN * classes.length);
  const costOfRows = (rows: number, ratio: number) => rows * (ratio + PER_ORIGINAL) * perRow;

  // The verdict and the output use every row, so they limit the ratio. The search may use a sample.
  const affordable = (ratio: number) =>
    ratio * examples.length <= MOST_NEW_ROWS &&
    costOfRows(folds * examples.length, ratio) <= 2 * SHARES.verdict * budget;
  const sizes = [...countClasses(examples).values()];
  const space = {
    methods,
    ratios: RATIOS.filter((ratio) => ratio <= 1 || affordable(ratio)),
    skewed: sizes[0]! >= SKEWED * sizes.at(-1)!,
  };

  const models = (folds * (folds - 1)) / 2;
  const first = firstCandidates(space);
  const methodsPerRow = sum(first.map(({ ratio }) => costOfRows(models, ratio)));
  const innerRows = Math.max(FEWEST_INNER_ROWS, Math.floor((SHARES.methods * budget) / methodsPerRow));
  const rows = Math.min(innerRows, Math.ceil((examples.length * (folds - 2)) / folds));
  const costOf = ({ ratio }: Candidate) => costOfRows(models * rows, ratio);

  const forSearch = (1 - SHARES.verdict) * budget;
  const wholeSearch = rows * methodsPerRow + DISAGREEMENT * VARIATIONS * costOf(first[0]!);
  const rounds = Math.max(1, Math.min(MOST_ROUNDS, Math.floor(forSearch / wholeSearch)));
  // The margin keeps rounding from costing the last method its turn.
  const forMethods = 1.001 * Math.min(SHARES.methods * budget, rows * methodsPerRow);
  return {
    space,
    rounds,
    innerRows,
    costOf,
    forMethods,
    forVariations: (forSearch / rounds - forMethods) / DISAGREEMENT,
  };
}
