import { describe, expect, it } from 'vitest';
import { createRandom } from '../core/random.ts';
import { crossEntropy } from './cross-entropy.ts';
import { pairedBootstrap } from './paired-bootstrap.ts';
import { precisionCurve } from './precision-curve.ts';
import { predictLabels } from './predict-labels.ts';
import reference from './reference.json' with { type: 'json' };
import { type Scores, scorePredictions } from './score-predictions.ts';
import { type Estimate, tTest, widen } from './t-test.ts';

// bench/evaluate/write_references.py writes the cases, with the results of scikit-learn and SciPy.
const labelSets = (words: string) => words.split(' ').map((word) => [...word.replace('-', '')].map(Number));
const near = (values: readonly number[]) => values.map((value) => expect.closeTo(value, 9));
const triple = (scores: Scores | null) => scores && [scores.precision, scores.recall, scores.f1];
const EVERY_CLASS = [true, true, true, true, true];

describe.each(reference.metrics)('against scikit-learn, multi-label $multiLabel', (expected) => {
  const { multiLabel } = expected;
  const truth = labelSets(expected.truth);
  const probabilities = new Float64Array(expected.probabilities);

  it('makes the same untuned decisions', () => {
    expect(predictLabels(probabilities, 5, multiLabel)).toEqual(labelSets(expected.predicted));
  });

  it('gives the same scores', () => {
    const scores = scorePredictions(truth, labelSets(expected.predicted), EVERY_CLASS, multiLabel);
    expect([scores.accuracy, scores.hammingLoss]).toEqual(near([expected.accuracy, expected.hammingLoss]));
    for (const mean of ['macro', 'micro', 'weighted'] as const)
      expect(triple(scores[mean])).toEqual(near(expected[mean]));
    expect(scores.perClass.map(triple)).toEqual([...expected.perClass.map(near), null]);
  });

  it('gives the same loss', () => {
    expect(crossEntropy(truth, probabilities, EVERY_CLASS, multiLabel)).toBeCloseTo(expected.crossEntropy, 9);
  });

  it.each([0, 1, 2, 3])('gives the same precision curve for class %i', (label) => {
    const scoresWhere = (has: boolean) =>
      truth.flatMap((labels, row) => (labels.includes(label) === has ? [probabilities[row * 5 + label]!] : []));
    const curve = precisionCurve(scoresWhere(true), scoresWhere(false), reference.recalls);
    expect(curve.averagePrecision).toBeCloseTo(expected.averagePrecision[label]!, 9);
    expect(curve.precision).toEqual(near(expected.bestPrecision[label]!));
  });
});

describe('against SciPy', () => {
  const figures = ({ pValue, interval }: Estimate) => [pValue, ...interval];

  it.each(reference.tTests)('gives the same plain, corrected and combined t-tests, case %#', (expected) => {
    expect(figures(tTest(expected.differences))).toEqual(near(expected.plain));
    expect(figures(tTest(expected.differences, 1 / 4))).toEqual(near(expected.corrected));
    expect(figures(widen(tTest(expected.differences), expected.second))).toEqual(near(expected.welch));
  });

  it('gives the same paired bootstrap, within its sampling error', () => {
    const { truth, first, second, standardError, interval } = reference.bootstrap;
    const result = pairedBootstrap(labelSets(truth), [labelSets(first)], [labelSets(second)], 3, createRandom(1));
    expect(result.standardError / standardError).toBeCloseTo(1, 1);
    for (const end of [0, 1]) expect(Math.abs(result.interval[end]! - interval[end]!)).toBeLessThan(standardError / 4);
  });
});

it('finds nothing in differences that are only rounding', () => {
  expect(tTest([1e-14, 1e-14, 1e-14])).toMatchObject({ mean: 0, interval: [0, 0], pValue: 1 });
});
