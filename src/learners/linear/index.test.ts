import { expect, it } from 'vitest';
import type { Example } from '../../core/example.ts';
import type { Lesson } from '../../core/learner.ts';
import { crossEntropy } from '../../metrics/cross-entropy.ts';
import { createLinearLearner } from './index.ts';
import reference from './reference.json' with { type: 'json' };
import { tokenize } from './tokenize.ts';

const row = (text: string, labels: string[] = []): Example => ({ id: '1', texts: [text], labels, spans: [] });

// bench/evaluate/write_references.py writes the cases, with the results of scikit-learn.
function lessonOf({ train, labels, predict, classes, multiLabel }: (typeof reference.cases)[number]): Lesson {
  const words = labels.split(' ');
  return {
    train: train.split(',').map((text, i) => row(text, [...words[i]!.replace('-', '')])),
    originals: words.length,
    predict: predict.split(',').map((text) => row(text)),
    classes: Array.from({ length: classes }, (_, k) => String(k)),
    multiLabel,
    seed: 1,
    budgetRows: words.length,
  };
}

const learn = (lesson: Lesson) => createLinearLearner().learn(lesson);
const fourClasses = lessonOf(reference.cases[1]!);

it.each(reference.cases)(
  'gives the probabilities of scikit-learn: $classes classes, multi-label $multiLabel',
  async (fixed) => {
    const { predicted } = await learn(lessonOf(fixed));
    const errors = fixed.probabilities.map((probability, cell) => Math.abs(predicted[cell]! - probability));
    expect(Math.max(...errors)).toBeLessThan(0.01);
  },
);

it.each(reference.cases)('reports the loss on the originals alone, case %#', async (fixed) => {
  const lesson = lessonOf(fixed);
  const originals = lesson.train.slice(0, 20);
  const { predicted, trainingLoss } = await learn({ ...lesson, originals: 20, predict: originals });
  const truth = originals.map(({ labels }) => labels.map(Number));
  const known = lesson.classes.map(() => true);
  expect(trainingLoss).toBeCloseTo(crossEntropy(truth, predicted, known, lesson.multiLabel), 6);
});

it('is unmoved by repeating a whole class', async () => {
  const { train } = fourClasses;
  const repeated = train.concat(train.filter(({ labels }) => labels[0] === '0'));
  expect((await learn({ ...fourClasses, train: repeated })).predicted).toEqual((await learn(fourClasses)).predicted);
});

it('carries nothing over from earlier lessons, nor from the other rows that it is asked about', async () => {
  const used = createLinearLearner();
  for (let turn = 0; turn < 3; turn++) {
    const train = fourClasses.train.map(({ texts, labels }) => row(`w${turn} ${texts[0]}`, [...labels]));
    await used.learn({ ...fourClasses, train });
  }
  const { predicted } = await used.learn({ ...fourClasses, predict: fourClasses.predict.slice(0, 1) });
  expect(predicted).toEqual((await learn(fourClasses)).predicted.slice(0, 4));
});

it('gives 0 to a class without rows, and copes with empty texts', async () => {
  const train = [row('warm soup', ['a']), row('cold soup', ['b']), row('', ['b']), row('…', ['a'])];
  const lesson = { ...fourClasses, train, originals: 4, predict: [row('warm'), row('')], classes: ['a', 'none', 'b'] };
  const { predicted } = await learn(lesson);
  expect(predicted[0]).toBeGreaterThan(0.9);
  expect([...predicted.slice(3)]).toEqual([0.5, 0, 0.5]);
});

it.each([
  ["Don't STOP, now!", ['don', 't', 'stop', 'now', '!']],
  ['USB线不见了？🐢', ['usb', '线', '不', '见', '了', '?', '🐢']],
  ['أَيْنَ الحقيـــبة؟', ['اين', 'الحقيبه', '?']],
])('tokenises %s', (text, tokens) => {
  expect(tokenize(text)).toEqual(tokens);
});
