import { describe, expect, it } from 'vitest';
import { evaluate } from '../src/api/evaluate.ts';
import type { Augmenter } from '../src/core/augmenter.ts';
import type { Evaluation } from '../src/core/evaluation.ts';
import type { Example } from '../src/core/example.ts';
import type { Learner } from '../src/core/learner.ts';
import type { MethodDefinition } from '../src/core/method.ts';
import {
  asCopy,
  asEmpty,
  asFragment,
  asFresh,
  augmenterOf,
  dataOf,
  inventRows,
  judge,
  withAnyLabel,
} from '../src/evaluate/trials.test-support.ts';
import { createLinearLearner } from '../src/learners/linear/index.ts';

const SEEDS = 40;
const textsOf = (examples: readonly Example[]) => examples.map(({ texts }) => texts[0]!);

describe.each(['cross-validation', 'a test file'])('on %s', (protocol) => {
  async function overSeeds(seeds: number, augmenter: Augmenter, signal?: number): Promise<Evaluation[]> {
    const results: Evaluation[] = [];
    for (let seed = 1; seed <= seeds; seed++) {
      const test = protocol === 'a test file' ? dataOf(inventRows(150, -seed, signal), 'test.csv') : undefined;
      results.push(await judge(inventRows(150, seed, signal), augmenter, { seed, test, curve: false }));
    }
    return results;
  }

  it.each([
    ['random labels', augmenterOf(asFragment), 0],
    ['copies of small classes', augmenterOf(asCopy, true), undefined],
    ['empty rows for small classes', augmenterOf(asEmpty, true), undefined],
    ['fragments of small classes', augmenterOf(asFragment, true), undefined],
  ])('%s get "helps" for at most one seed in twenty', async (_, augmenter, signal) => {
    const results = await overSeeds(SEEDS, augmenter, signal);
    expect(results.every(({ newRows }) => newRows > 50)).toBe(true);
    expect(results.filter(({ verdict }) => verdict === 'helps').length).toBeLessThanOrEqual(SEEDS / 20);
  });

  it('corrupted labels get "hurts"', async () => {
    const results = await overSeeds(5, augmenterOf(withAnyLabel), 0.5);
    expect(results.map(({ verdict }) => verdict)).toEqual(Array(5).fill('hurts'));
  });

  it('rows as good as real ones get "helps"', async () => {
    const results = await overSeeds(5, augmenterOf(asFresh));
    expect(results.map(({ verdict }) => verdict)).toEqual(Array(5).fill('helps'));
  });
});

it('sees through junk that raises the score at untuned thresholds', async () => {
  // Like most learners, this one favours the classes that it has most rows of.
  const linear = createLinearLearner();
  const learner: Learner = {
    name: 'swayed',
    async learn(lesson) {
      const sizes = lesson.classes.map((label) => lesson.train.filter(({ labels }) => labels[0] === label).length);
      const { predicted } = await linear.learn(lesson);
      return { predicted: predicted.map((p, cell) => (p * sizes[cell % sizes.length]!) / lesson.train.length) };
    },
  };
  const { arms, gain } = await judge(inventRows(300, 1), augmenterOf(asEmpty, true), { learner });
  expect(arms.augmented.untunedMacroF1 - arms.originals.untunedMacroF1).toBeGreaterThan(3);
  expect(gain).toBeLessThan(0.5);
});

it('shows no held-out row to a method, to its fit or to the learner, in any sweep', async () => {
  // Each author's name is a word of all their rows, and one row is there twice.
  const records = inventRows(90, 1).map(({ texts, labels }, at) => ({
    text: `${texts[0]} by${at % 30}`,
    label: labels[0],
    author: `by${at % 30}`,
  }));
  records.push({ ...records[0]!, text: `${records[0]!.text.toUpperCase()}.`, author: '' });
  const authorsIn = (texts: readonly string[]) => new Set(texts.join(' ').toLowerCase().match(/by\d+/g));

  const shown: Example[] = [];
  const spy: MethodDefinition = {
    name: 'spy',
    summary: 'Notes every row that it is shown.',
    style: 'noisy',
    options: {},
    fit: ({ examples }) => shown.push(...examples),
    create: () => ({
      propose: (tickets) =>
        tickets.map(({ example, first }) => {
          shown.push(example);
          return first === 0 ? [{ edits: [{ field: 0, start: 0, end: 0, text: 'so ' }] }] : [];
        }),
    }),
  };
  let spiedLessons = 0;
  const linear = createLinearLearner();
  const learner: Learner = {
    name: 'watched',
    learn(lesson) {
      if (shown.length > 0) spiedLessons++;
      const seen = authorsIn(textsOf([...shown.splice(0), ...lesson.train]));
      const heldOut = [...authorsIn(textsOf(lesson.predict))];
      expect(heldOut.length).toBeGreaterThan(3);
      expect(heldOut.filter((author) => seen.has(author))).toEqual([]);
      expect(lesson.predict.flatMap(({ labels }) => labels)).toEqual([]);
      return linear.learn(lesson);
    },
  };
  await evaluate(records, { methods: [spy], n: 1, learner, group: 'author', ratios: [0.5], sizes: [30], ablate: true });
  // Five folds each for the recipe, the ratio and the size.
  expect(spiedLessons).toBe(15);
});
