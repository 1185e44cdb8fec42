import { describe, expect, test } from 'vitest';
import { createRandom } from '../../core/random.ts';
import { createClassifier } from './create-classifier.ts';
import { createEmbedding } from './create-embedding.ts';
import { type Architecture, createNetwork } from './create-network.ts';
import type { Update } from './layer.ts';
import type { Matrix } from './matrix.ts';
import { loadMultiply } from './multiply.ts';

// Uneven lengths, shorter and longer than a window, with words that recur within and across texts.
const TEXTS = [[0, 1, 2], [3], [4, 5, 6, 0, 7, 4, 8], [2, 2], [8, 7, 6, 5, 1, 3]];
const CLASSES = 3;

async function build(architecture: Architecture, multiLabel: boolean) {
  const embedding = createEmbedding([...'abcdefghi'], 1);
  const plan = { architecture, dimensions: embedding.dimensions, frozenVectors: false, classes: CLASSES, multiLabel };
  const network = createNetwork(plan, await loadMultiply(), createRandom(2));
  const rows = TEXTS.map((text, row) => ({
    tokens: Int32Array.from(text),
    target: Uint8Array.from({ length: CLASSES }, (_, k) => Number(multiLabel ? (row >> k) & 1 : row % CLASSES === k)),
  }));
  return { classifier: createClassifier(embedding, network, CLASSES, multiLabel), rows };
}

function collectGradients(train: (update: Update) => void): Map<Matrix, Float32Array> {
  const gradients = new Map<Matrix, Float32Array>();
  train((weights, gradient, offset) => {
    if (!gradients.has(weights)) gradients.set(weights, new Float32Array(weights.data.length));
    gradients.get(weights)!.set(gradient, offset);
  });
  return gradients;
}

describe.each([
  ['cnn', false, 7],
  ['cnn', true, 7],
  ['bilstm', false, 11],
  ['bilstm', true, 11],
] as const)('%s, multi-label %s', (architecture, multiLabel, tables) => {
  test('gradients equal finite differences of the loss', async () => {
    const { classifier, rows } = await build(architecture, multiLabel);
    const targets = rows.flatMap(({ target }) => [...target]);
    const loss = () =>
      classifier
        .predict(rows)
        .reduce((sum, p, i) => sum - (targets[i] ? Math.log(p) : multiLabel ? Math.log(1 - p) : 0), 0) / rows.length;
    const measure = () => collectGradients((update) => classifier.train(rows, update));

    // At their small starting values the gates are nearly linear, which would hide mistakes.
    const random = createRandom(3);
    for (const { data } of measure().keys()) {
      const reach = data.length < 1000 ? 1.5 : 0.1;
      for (let i = 0; i < data.length; i++) data[i]! += reach * (random() - 0.5);
    }

    const gradients = measure();
    expect(gradients.size).toBe(tables);
    for (const [{ data }, gradient] of gradients) {
      const steepest = gradient.reduce((most, slope) => Math.max(most, Math.abs(slope)), 0);
      expect(steepest).toBeGreaterThan(0.001);
      const places = [gradient.findIndex((slope) => Math.abs(slope) === steepest)];
      while (places.length < 16) places.push(Math.floor(random() * data.length));
      for (const place of places) {
        const value = data[place]!;
        const lossAt = (shift: number) => {
          data[place] = value + shift;
          return loss();
        };
        const slope = (lossAt(0.001) - lossAt(-0.001)) / 0.002;
        data[place] = value;
        expect(Math.abs(slope - gradient[place]!)).toBeLessThan(0.01 * steepest + 0.0003);
      }
    }
  });

  test("a text's scores do not depend on the rest of its batch", async () => {
    const { classifier, rows } = await build(architecture, multiLabel);
    const alone = rows.flatMap((row) => [...classifier.predict([row])]);
    expect([...classifier.predict(rows)]).toEqual(alone.map((score) => expect.closeTo(score, 6)));
  });
});
