import type { Probabilities } from '../../core/learner.ts';
import type { Random } from '../../core/random.ts';
import type { Embedding } from './create-embedding.ts';
import type { EncodedRow } from './encode-lesson.ts';
import type { Layer, Update } from './layer.ts';
import { zeros } from './matrix.ts';

export interface Classifier {
  /** Passes the gradients of the batch's mean cross-entropy to `update`. Dropout needs `random`. */
  train(batch: readonly EncodedRow[], update: Update, random?: Random): void;
  predict(rows: readonly EncodedRow[]): Probabilities;
}

const PREDICTION_BATCH = 128;

function softmax(logits: Float32Array): number[] {
  const highest = logits.reduce((a, b) => Math.max(a, b));
  const weights = Array.from(logits, (logit) => Math.exp(logit - highest));
  const total = weights.reduce((a, b) => a + b);
  return weights.map((weight) => weight / total);
}

function sigmoids(logits: Float32Array): number[] {
  return Array.from(logits, (logit) => 1 / (1 + Math.exp(-logit)));
}

function longestFirst(rows: readonly EncodedRow[]): number[] {
  return [...rows.keys()].sort((a, b) => rows[b]!.tokens.length - rows[a]!.tokens.length);
}

export function createClassifier(
  embedding: Embedding,
  network: Layer,
  classes: number,
  multiLabel: boolean,
): Classifier {
  const activate = multiLabel ? sigmoids : softmax;

  const forward = (rows: readonly EncodedRow[], indices: number[], random?: Random) => {
    const embedded = embedding.embed(indices.map((index) => rows[index]!.tokens));
    const pass = network(embedded.vectors, { sequences: embedded.sequences, random });
    const scores = indices.map((_, row) => activate(pass.output.data.subarray(row * classes, (row + 1) * classes)));
    return { embedded, pass, scores };
  };

  return {
    train(batch, update, random) {
      const order = longestFirst(batch);
      const { embedded, pass, scores } = forward(batch, order, random);
      const gradient = zeros(pass.output.rows, classes);
      order.forEach((index, row) => {
        const errors = scores[row]!.map((score, label) => (score - batch[index]!.target[label]!) / batch.length);
        gradient.data.set(errors, row * classes);
      });
      embedded.backward(pass.backward(gradient, update), update);
    },

    predict(rows) {
      const predicted = new Float64Array(rows.length * classes);
      const order = longestFirst(rows);
      for (let start = 0; start < order.length; start += PREDICTION_BATCH) {
        const indices = order.slice(start, start + PREDICTION_BATCH);
        const { scores } = forward(rows, indices);
        for (const [row, index] of indices.entries()) predicted.set(scores[row]!, index * classes);
      }
      return predicted;
    },
  };
}
