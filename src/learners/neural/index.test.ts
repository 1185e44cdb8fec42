import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { lessonOf, type Row } from '../command/lesson.fixture.ts';
import { createNeuralLearner } from './index.ts';

const folder = mkdtempSync(join(tmpdir(), 'leaven-neural-'));
afterAll(() => rmSync(folder, { recursive: true }));

const vectorsFile = join(folder, 'vectors.txt');
writeFileSync(vectorsFile, 'good 1 .1 .2\nsuperb .9 .2 .1\nbad -1 .2 .1\nawful -.9 .1 .2\nfood 0 1 0\nroom 0 0 1\n');

const reviews = (good: string, bad: string, things: string[], separator = ' '): Row[] =>
  things.flatMap((thing): Row[] => [
    [thing + separator + good, 'up'],
    [thing + separator + bad, 'down'],
  ]);

const ENGLISH = reviews('good', 'bad', ['food', 'room', 'the bed was']);

describe.each(['cnn', 'bilstm'] as const)('%s', (architecture) => {
  const learner = createNeuralLearner({ architecture });

  async function expectRight(train: Row[], held: Row[], using = learner) {
    const lesson = lessonOf(train, held);
    const { predicted } = await using.learn(lesson);
    const truth = held.flatMap(([, ...labels]) => lesson.classes.map((label) => Number(labels.includes(label))));
    expect([...predicted].map(Math.round)).toEqual(truth);
  }

  test('learns Chinese, which has no spaces', () =>
    expectRight(reviews('很好', '很差', ['房间', '早餐', '服务'], ''), reviews('很好', '很差', ['位置'], '')));

  test('learns Arabic, with or without vowel marks', () =>
    expectRight(reviews('رائع', 'سيء', ['الطعام', 'الفندق', 'المكان']), reviews('رَائِعٌ', 'سَيِّءٌ', ['الشاطئ'])));

  test('learns word order', () => {
    const rows: Row[] = [
      ['dog bites man', 'dull'],
      ['man bites dog', 'news'],
    ];
    return expectRight(rows, rows);
  });

  test('learns rows with several labels or none', () => {
    const parcels = (opening: string): Row[] => [
      [`${opening} late`, 'delay'],
      [`${opening} broken`, 'damage'],
      [`${opening} late broken`, 'delay', 'damage'],
      [`${opening} fine`],
    ];
    return expectRight(['box came', 'it was', 'parcel', 'lamp arrived'].flatMap(parcels), parcels('it came'));
  });

  test('knows unseen words through a vectors file', () =>
    expectRight(ENGLISH, reviews('Superb', 'awful', ['food']), createNeuralLearner({ architecture, vectorsFile })));

  test('the seed fixes the result, and the rows to score do not shape it', async () => {
    const lesson = lessonOf(ENGLISH, [['room good']]);
    const { predicted } = await learner.learn(lesson);
    const withMore = await learner.learn(lessonOf(ENGLISH, [['room good'], ['quite new']]));
    expect(withMore.predicted.slice(0, 2)).toEqual(predicted);
    expect((await learner.learn({ ...lesson, seed: 2 })).predicted).not.toEqual(predicted);
  });

  test('takes the same steps however many rows are added, and its loss falls', async () => {
    const lesson = lessonOf(ENGLISH, ENGLISH);
    const small = await learner.learn(lesson);
    const large = await learner.learn({ ...lesson, train: Array(200).fill(lesson.train).flat() });
    for (const { checkpoints, predicted, trainingLoss } of [small, large]) {
      expect(checkpoints!.map(({ step }) => step)).toEqual([20, 40, 60, 80, 100]);
      expect(checkpoints!.at(-1)).toEqual({ step: 100, predicted, trainingLoss });
      expect(trainingLoss).toBeLessThan(checkpoints![0]!.trainingLoss / 2);
    }
  });

  test('scores empty and very long texts, and a class with no training row', async () => {
    const lesson = lessonOf([...ENGLISH, ['…', 'up']], [[''], ['good '.repeat(50_000)]]);
    const { predicted } = await learner.learn({ ...lesson, classes: ['down', 'rare', 'up'] });
    for (const row of [predicted.slice(0, 3), predicted.slice(3)]) {
      expect(row.reduce((a, b) => a + b)).toBeCloseTo(1);
      expect(row[1]).toBeLessThan(0.2);
    }
  });
});

test('refuses vectors of another language', async () => {
  const lesson = lessonOf(reviews('很好', '很差', ['房间'], ''), [['很好']]);
  await expect(createNeuralLearner({ architecture: 'cnn', vectorsFile }).learn(lesson)).rejects.toThrow(
    /only 0 of the data's 5 words/,
  );
});
