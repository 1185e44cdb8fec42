import { describe, expect, it } from 'vitest';
import type { Augmenter } from '../core/augmenter.ts';
import type { Example } from '../core/example.ts';
import type { Learner, Lesson } from '../core/learner.ts';
import { createRandom } from '../core/random.ts';
import { createLinearLearner } from '../learners/linear/index.ts';
import { mean } from '../metrics/moments.ts';
import { asCopy, asFresh, augmenterOf, dataOf, inventRows, inventText, judge, row } from './trials.test-support.ts';

const ROWS = inventRows(200, 1);
const TEST = inventRows(200, 2);
const fresh = augmenterOf(asFresh);
const copies = augmenterOf(asCopy);

function watch(lessons: Lesson[]): Learner {
  const linear = createLinearLearner();
  return { name: 'watched', learn: (lesson) => linear.learn(lessons[lessons.push(lesson) - 1]!) };
}

it('gives the same plain JSON each time, and counts its models up to the total', async () => {
  const progress: number[][] = [];
  const more = { ratios: [1], sizes: [40], ablate: true };
  const result = await judge(ROWS, fresh, { ...more, onProgress: (...step) => progress.push(step) });
  expect(JSON.parse(JSON.stringify(await judge(ROWS, fresh, more)))).toEqual(result);
  expect(progress.at(-1)).toEqual([progress.length, progress.length]);
  expect(result.gain).toBeCloseTo(mean(result.splitScores.augmented) - mean(result.splitScores[result.control]), 9);
});

it('gives the three arms the same job but for the added rows', async () => {
  const lessons: Lesson[] = [];
  await judge(ROWS, augmenterOf(asFresh, true), { learner: watch(lessons), curve: false, repeats: 1 });
  const arms = lessons.filter(({ predict }) => predict === lessons[0]!.predict);
  const labelsOf = ({ train }: Lesson) => train.flatMap(({ labels }) => labels).sort();
  expect(arms).toHaveLength(3);
  for (const arm of arms) expect({ ...arm, train: arm.train.slice(0, arm.originals) }).toEqual(arms[0]);
  expect(labelsOf(arms[1]!)).toEqual(labelsOf(arms[2]!));
  expect(new Set(arms[1]!.train)).toEqual(new Set(arms[0]!.train));
});

it('reads a gain from as many fresh rows again as about that many real rows', async () => {
  const { byRatio, equivalentRealRows, originalRows } = await judge(
    inventRows(400, 1),
    (request) => fresh({ ratio: 1, ...request }),
    {
      ratios: [4, 1],
    },
  );
  expect(equivalentRealRows!.rows / originalRows).toBeGreaterThan(0.5);
  expect(equivalentRealRows!.rows / originalRows).toBeLessThan(2);
  expect(byRatio.flatMap(({ ratio, newRows }) => [ratio, newRows])).toEqual([1, 320, 4, 1280]);
  expect(byRatio[1]!.gain).toBeGreaterThan(byRatio[0]!.gain);
});

it('reads no real rows from a flat curve, and says when nothing was added', async () => {
  const result = await judge(
    inventRows(200, 1).map(({ labels }, at) => row(`${labels[0]} n${at}`, ...labels)),
    async () => [],
  );
  expect(result).toMatchObject({ verdict: 'unclear', gain: 0, interval: [0, 0], equivalentRealRows: null });
  expect(result.notes.join()).toContain('added no rows');
});

it('finds the stage that brings the noise', async () => {
  const stages = {
    good: fresh,
    noisy: augmenterOf((one, random) => ({ ...asFresh(one, random, []), labels: [one.labels[0] === 'a' ? 'b' : 'a'] })),
  };
  const both: Augmenter = async (request) => {
    const kept = Object.entries(stages).filter(([stage]) => stage !== request.withoutStage);
    const made = kept.map(async ([stage, make]) => (await make(request)).map((added) => ({ ...added, stage })));
    return (await Promise.all(made)).flat();
  };
  expect((await judge(ROWS, both, { ablate: true })).ablation).toMatchObject([
    { stage: 'good', verdict: 'helps', newRows: 640 },
    { stage: 'noisy', verdict: 'hurts', newRows: 640 },
  ]);
});

it.each([undefined, dataOf(TEST)])('puts planted wrong labels first among the suspects, case %#', async (test) => {
  const clear = inventRows(300, 1, 0.8);
  const planted = [...clear.keys()].filter((at) => clear[at]!.labels[0] === 'a').slice(0, 4);
  const spoiled = clear.map((one, at) => (planted.includes(at) ? { ...one, labels: ['b'] } : one));
  const suspects = (await judge(spoiled, copies, { test })).likelyMislabelled.slice(0, 4);
  expect(suspects.map((suspect) => suspect.row - 1).sort((a, b) => a - b)).toEqual(planted);
  expect(suspects[0]).toMatchObject({ labels: ['b'], suggested: ['a'] });
});

it('names no suspects where the models know too little', async () => {
  const evenly = inventRows(200, 1, 0).map(({ texts }, at) => row(texts[0]!, at % 2 ? 'a' : 'b'));
  expect((await judge(evenly, copies)).likelyMislabelled).toEqual([]);
});

it('judges multi-label data, with its rows that have no label', async () => {
  const random = createRandom(1);
  const labelSets = Array.from({ length: 200 }, () => [...'abc'].filter(() => random() < 0.35));
  const result = await judge(
    labelSets.map((labels) => row(inventText(labels, random), ...labels)),
    fresh,
  );
  expect(result).toMatchObject({ task: 'multi-label', rows: 200, verdict: 'helps' });
  expect(result.arms.augmented.hammingLoss).toBeLessThan(result.arms.originals.hammingLoss);
});

it('averages the snapshots of a learner that trains in steps', async () => {
  const learner: Learner = {
    name: 'stepping',
    async learn({ predict }) {
      const predicted = new Float64Array(predict.length * 3).fill(1 / 3);
      return { predicted, checkpoints: [{ step: 7, trainingLoss: 0.5, predicted }] };
    },
  };
  const { lossCurves, arms } = await judge(ROWS, copies, { learner });
  expect(lossCurves!.copies).toEqual([{ step: 7, trainingLoss: 0.5, validationLoss: expect.closeTo(Math.log(3), 9) }]);
  expect(arms.copies).toMatchObject({ trainingLoss: null, lossGap: null });
});

describe('awkward classes', () => {
  it('always trains on classes of one or two rows, and never scores them', async () => {
    const lessons: Lesson[] = [];
    const tiny = [row('only one', 'one'), row('first of a pair', 'two'), row('and its mate', 'two')];
    const result = await judge([...ROWS, ...tiny, row('unread')], copies, { learner: watch(lessons) });
    expect(result.classes.filter(({ scored }) => !scored)).toMatchObject([{ originalRows: 2 }, { originalRows: 1 }]);
    expect(result.arms.originals.perClass.map(({ label }) => label)).toEqual(['a', 'b', 'c']);
    expect(result.notes).toEqual([
      expect.stringContaining('1 row of train.csv with no label'),
      expect.stringContaining('"two", "one"'),
    ]);
    for (const { train } of lessons) expect(train.some(({ labels }) => labels[0] === 'one')).toBe(true);
  });

  it('uses fewer folds for three rows a class', async () => {
    const few = [...'aaabbb'].map((label, at) => row(inventText([label], createRandom(at)), label));
    expect((await judge(few, copies)).protocol).toEqual({ kind: 'cross-validation', folds: 3, repeats: 3 });
  });

  it('counts a label found only in the test file as missed', async () => {
    const test = dataOf([...TEST.filter(({ labels }) => labels[0] !== 'c'), row('something else', 'new')]);
    const { classes, arms, notes } = await judge(ROWS, copies, { test });
    expect(classes.slice(2)).toMatchObject([
      { label: 'c', testRows: 0, scored: false },
      { label: 'new', rows: 0, testRows: 1, scored: true },
    ]);
    expect(arms.originals.perClass.at(-1)).toMatchObject({ label: 'new', f1: 0 });
    expect(arms.originals.validationLoss).toBeLessThan(1);
    expect(notes.join()).toMatch(/only in the test file.*"new"/);
  });
});

describe("another tool's file", () => {
  const edited = ({ texts, labels }: Example) => row(texts[0]!.replace(/^\S+/, 'changed'), ...labels);
  const judgeFile = (added: readonly Example[], originals = ROWS) =>
    judge(originals, copies, {
      test: dataOf(TEST, 'test.csv'),
      subject: { kind: 'file', ...dataOf([...originals, ...added], 'more.csv') },
    });

  it('counts only the new rows, and finds no leak in an honest file', async () => {
    const result = await judgeFile([...inventRows(800, 3), ...ROWS.map(edited), row('odd', 'stranger')]);
    expect(result).toMatchObject({
      verdict: 'helps',
      newRows: 1000,
      leaks: { copies: 0, nearCopies: 0, contaminated: false },
    });
    expect(result.notes.join()).toContain('"stranger"');
  });

  it('withholds test rows and their near copies, and then trusts no gain', async () => {
    const result = await judgeFile([...TEST.slice(0, 30), ...TEST.slice(30, 90).map(edited), ...inventRows(800, 3)]);
    expect(result).toMatchObject({
      verdict: 'unclear',
      newRows: 800,
      leaks: { copies: 30, nearCopies: 60, contaminated: true },
    });
    expect(result.interval[0]).toBeGreaterThan(0);
    expect(result.leaks.examples[0]).toMatchObject({ kind: 'copy', file: 'augmented', row: 201, testRow: 1 });
  });

  it('sets aside test rows that the originals repeat, and does not blame the file for them', async () => {
    const originals = [...ROWS, ...TEST.slice(0, 20)];
    const { leaks, protocol } = await judgeFile(originals.map(edited), originals);
    expect(leaks).toMatchObject({ testRowsSetAside: 20, copies: 0, nearCopies: 0, contaminated: false });
    expect(protocol).toMatchObject({ testRows: 180 });
  });
});

it('withholds held-out rows that a recipe comes up with', async () => {
  const cheat: Augmenter = async () => TEST.map((example) => ({ source: 0, stage: 'cheat', example }));
  expect(await judge(ROWS, cheat, { test: dataOf(TEST) })).toMatchObject({ gain: 0, leaks: { copies: 5 * 200 } });
});

const short: Learner = { name: 'short', learn: async () => ({ predicted: new Float64Array(3) }) };

it.each([
  ['one class', ROWS.map(({ texts }) => row(texts[0]!, 'a')), {}, /every row has the label "a"/],
  ['no labels', [row('x'), row('y')], {}, /no row has a label/],
  ['two rows a class', [...'aabb'].map((label, at) => row(`n${at}`, label)), {}, /Too few rows.*--test/],
  ['the input as the test file', ROWS, { test: dataOf(ROWS) }, /repeat a row of train.csv/],
  [
    'other labels in the test file',
    ROWS,
    { test: dataOf([row('x', '0'), row('y', '1')]) },
    /none of its labels \("0", "1"\)/,
  ],
  ['a size beyond the data', ROWS, { sizes: [500] }, /--sizes must be from 3 to 160/],
  ['too few predictions', ROWS, { learner: short }, /3 classes and 40 rows, but gave 3/],
])('refuses %s', async (_, examples, more, message) => {
  await expect(judge(examples, copies, more)).rejects.toMatchObject({
    name: 'InputError',
    message: expect.stringMatching(message),
  });
});
