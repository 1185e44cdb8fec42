import { expect, test } from 'vitest';
import { createRandom } from '../../core/random.ts';
import { batches, rateShare, trainingSteps } from './schedule.ts';

test('steps grow with the budget, and always cover one pass', () => {
  expect([10, 500, 5000, 320_000].map(trainingSteps)).toEqual([100, 269, 849, 10_000]);
});

test('the rate rises for a tenth of the steps and then falls', () => {
  expect([1, 10, 56, 100].map((step) => rateShare(step, 100))).toEqual([0.1, 1, 0.5, 1 / 90]);
});

test('batches are full, and no row repeats before all have been used', () => {
  const feed = batches([...Array(48).keys()], createRandom(1));
  const drawn = [1, 2, 3].flatMap(() => feed.next().value);
  expect(drawn).toHaveLength(96);
  expect([new Set(drawn.slice(0, 48)).size, new Set(drawn.slice(48)).size]).toEqual([48, 48]);
  expect(drawn.slice(0, 48)).not.toEqual(drawn.slice(48));
});
