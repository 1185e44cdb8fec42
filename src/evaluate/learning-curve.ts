import type { Difference, LearningPoint, RealRows } from '../core/evaluation.ts';
import { mean } from '../metrics/moments.ts';
import { tTest } from '../metrics/t-test.ts';
import { meanF1 } from './compare-trials.ts';
import type { Design, Split } from './design.ts';
import type { Trial } from './run-trial.ts';
import { shrinkSplit } from './shrink-split.ts';
import { meanLosses } from './summarise-arm.ts';

const SHARES = [1 / 8, 1 / 4, 1 / 2];
const FEWEST_ROWS = 8;
/** The curve is read no further than this many doublings of the data, either way. */
const REACH = 2;
/** In points for each doubling. A flatter curve would turn any gain into a huge number of rows. */
const FLATTEST = 0.1;

const meanRows = (trials: readonly Trial[]) => mean(trials.map(({ split }) => split.train.length));

/** The splits at each smaller size that still has a row for every class, smallest first. */
export function curveSplits({ splits, classes, multiLabel }: Design): Split[][] {
  const rows = Math.min(...splits.map(({ train }) => train.length));
  return SHARES.filter((share) => share * rows >= Math.max(FEWEST_ROWS, multiLabel ? 0 : classes.length)).map((share) =>
    splits.map((split) => shrinkSplit(split, Math.round(share * split.train.length), multiLabel)),
  );
}

export function learningPoint(design: Design, trials: readonly Trial[]): LearningPoint {
  const scores = trials.map(({ macroF1 }) => macroF1);
  const { mean: macroF1, interval } = tTest(scores, design.heldOutPerTrainingRow);
  return {
    rows: Math.round(meanRows(trials)),
    macroF1,
    interval: [Math.max(0, interval[0]), Math.min(100, interval[1])],
    ...meanLosses(design, trials),
  };
}

/**
 * The real rows that would buy the same gain. What macro-F1 lacks of 100 is taken to follow a power law: each doubling
 * of the data shrinks it by the factor that the last two did. `curve` holds the trials at each size, smallest first.
 */
export function equivalentRealRows(
  design: Design,
  curve: readonly (readonly Trial[])[],
  { gain, interval }: Difference,
): RealRows | null {
  if (curve.length < 2) return null;
  const [small, full] = [curve.at(-3) ?? curve[0]!, curve.at(-1)!];
  const rises = full.map(({ macroF1 }, i) => macroF1 - small[i]!.macroF1);
  const { mean: rise, standardError } = tTest(rises, design.heldOutPerTrainingRow);
  const rows = meanRows(full);
  const lack = 100 - meanF1(full);
  const factor = (lack / (lack + rise)) ** (1 / Math.log2(rows / meanRows(small)));
  const gainFromDoubling = lack * (1 - factor);
  if (rise <= standardError || gainFromDoubling < FLATTEST) return null;

  const doublings = (points: number) => Math.log(Math.max(0, 1 - points / lack)) / Math.log(factor);
  const worth = (points: number) =>
    Math.round(rows * 2 ** Math.max(-REACH, Math.min(REACH, doublings(points))) - rows) || 0;
  return {
    rows: worth(gain),
    interval: [worth(interval[0]), worth(interval[1])],
    atLeast: Math.abs(doublings(gain)) > REACH,
    gainFromDoubling,
  };
}
