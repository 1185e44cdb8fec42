import { expect, it } from 'vitest';
import type { Example } from '../../core/example.ts';
import { createLinearLearner } from '../../learners/linear/index.ts';
import type { Design } from '../design.ts';
import { designCrossValidation } from '../design-cross-validation.ts';
import { asFragment, augmenterOf, dataOf, inventRows } from '../trials.test-support.ts';
import type { Candidate } from './candidate.ts';
import { createInnerFolds } from './inner-folds.ts';

const FRAGMENTS = {
  methods: [{ definition: { name: 'fragments' }, options: {} }],
  ratio: 4,
  balance: false,
} as unknown as Candidate;
const { examples } = dataOf(inventRows(200, 3));
const design = designCrossValidation(examples, { multiLabel: false, folds: 5, repeats: 2, seed: 1 });

function innerFolds(of: Design, seen: Example[] = []) {
  return createInnerFolds(of, Infinity, createLinearLearner(), () => (request) => {
    seen.push(...request.train);
    return augmenterOf(asFragment)(request);
  });
}

it('augments no row of the fold that it chooses for', async () => {
  for (const fold of design.splits) {
    const seen: Example[] = [];
    await innerFolds(design, seen).gain(FRAGMENTS, fold);
    expect(new Set(seen)).toEqual(new Set(fold.train));
  }
});

it("gives a fold the same score whatever that fold's rows are, even from models that others trained first", async () => {
  const [first, ...others] = design.splits;
  const spoiled = {
    ...first!,
    heldOut: first!.heldOut.map((row) => ({ ...row, texts: ['a1 b2'] })),
    truth: first!.truth.toReversed(),
  };
  const changed = innerFolds({ ...design, splits: [spoiled, ...others] });
  const plain = innerFolds(design);
  expect(await changed.gain(FRAGMENTS, undefined)).not.toBe(await plain.gain(FRAGMENTS, undefined));
  expect(changed.knows(FRAGMENTS, spoiled)).toBe(true);
  expect(await changed.gain(FRAGMENTS, spoiled)).toBe(await plain.gain(FRAGMENTS, first));
});
