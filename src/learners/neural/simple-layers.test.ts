import { expect, test } from 'vitest';
import { createRandom } from '../../core/random.ts';
import { zeros } from './matrix.ts';
import { dropHalf } from './simple-layers.ts';

function ones() {
  const matrix = zeros(40, 100);
  matrix.data.fill(1);
  return matrix;
}

test('dropout keeps the mean, and passes gradients only where it kept a value', () => {
  const { output, backward } = dropHalf(ones(), { sequences: [], random: createRandom(1) });
  expect(new Set(output.data)).toEqual(new Set([0, 2]));
  expect(output.data.reduce((a, b) => a + b) / output.data.length).toBeCloseTo(1, 1);
  expect(backward(ones(), () => {})).toEqual(output);
});

test('dropout is off outside training', () => {
  expect(dropHalf(ones(), { sequences: [] }).output).toEqual(ones());
});
