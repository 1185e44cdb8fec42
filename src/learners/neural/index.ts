import { setImmediate } from 'node:timers/promises';
import type { Learner, Lesson, Outcome } from '../../core/learner.ts';
import { createRandom, deriveKey, sample } from '../../core/random.ts';
import { surprise } from '../../core/surprise.ts';
import { createAdam } from './create-adam.ts';
import { type Classifier, createClassifier } from './create-classifier.ts';
import { createEmbedding } from './create-embedding.ts';
import { type Architecture, createNetwork } from './create-network.ts';
import { asToken, type EncodedRow, encodeLesson } from './encode-lesson.ts';
import { loadMultiply } from './multiply.ts';
import { openWordVectors, type WordVectors } from './open-word-vectors.ts';
import { batches, rateShare, trainingSteps } from './schedule.ts';

export type { Architecture };

export interface NeuralOptions {
  architecture: Architecture;
  /** A word2vec, GloVe or fastText text file. Without one, word vectors are learned from the training rows. */
  vectorsFile?: string | undefined;
  /** How many snapshots to take for loss curves, the last at the end of training. Each scores all of `predict`. */
  checkpoints?: number | undefined;
}

const PEAK_RATE = { cnn: 0.003, bilstm: 0.008 };
/** The training loss is measured on at most this many originals. */
const LOSS_ROWS = 256;

function meanLoss(classifier: Classifier, rows: readonly EncodedRow[], multiLabel: boolean): number {
  const predicted = classifier.predict(rows);
  const targets = rows.flatMap(({ target }) => [...target]);
  const total = predicted.reduce((sum, p, i) => sum + (targets[i] ? surprise(p) : multiLabel ? surprise(1 - p) : 0), 0);
  return total / (multiLabel ? predicted.length : rows.length);
}

/** The text CNN or the BiLSTM of the EDA paper (Wei and Zou 2019). docs/learners.md lists the departures. */
export function createNeuralLearner({ architecture, vectorsFile, checkpoints = 5 }: NeuralOptions): Learner {
  let vectors: Promise<WordVectors> | undefined;

  async function learn(lesson: Lesson): Promise<Outcome> {
    const { seed, multiLabel, originals } = lesson;
    if (originals === 0) throw new RangeError('A lesson needs at least one original.');
    if (vectorsFile !== undefined) vectors ??= openWordVectors(vectorsFile, asToken);
    const { train, predict, words } = encodeLesson(lesson);
    const classes = lesson.classes.length;
    const stream = (purpose: string) => createRandom(deriveKey(seed, purpose));

    const embedding = createEmbedding(words, deriveKey(seed, 'words'), await vectors);
    const plan = {
      architecture,
      dimensions: embedding.dimensions,
      frozenVectors: embedding.frozen,
      classes,
      multiLabel,
    };
    const network = createNetwork(plan, await loadMultiply(), stream('weights'));
    const classifier = createClassifier(embedding, network, classes, multiLabel);

    const watched = sample(train.slice(0, originals), LOSS_ROWS, stream('loss'));
    const steps = trainingSteps(lesson.budgetRows);
    const adam = createAdam();
    const feed = batches(train, stream('order'));
    const dropout = stream('dropout');
    const snapshots: NonNullable<Outcome['checkpoints']> = [];
    for (let step = 1; step <= steps; step++) {
      const rate = PEAK_RATE[architecture] * rateShare(step, steps);
      classifier.train(feed.next().value, adam(step, rate), dropout);
      if (step === steps || step * checkpoints >= (snapshots.length + 1) * steps) {
        const trainingLoss = meanLoss(classifier, watched, multiLabel);
        snapshots.push({ step, trainingLoss, predicted: classifier.predict(predict) });
      }
      // Lets the process answer signals and draw progress.
      await setImmediate();
    }
    const { predicted, trainingLoss } = snapshots.at(-1)!;
    return { predicted, trainingLoss, checkpoints: snapshots };
  }

  return { name: architecture, learn };
}
