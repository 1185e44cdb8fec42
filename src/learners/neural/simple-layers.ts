import type { Layer, Pass } from './layer.ts';
import { addInto, type Matrix, zeros } from './matrix.ts';
import type { Multiply } from './multiply.ts';

/** Multiplies by `weights`. Over a frozen input, the input's gradient is skipped and comes back empty. */
export function linear(weights: Matrix, multiply: Multiply, frozenInput = false): Layer {
  return (input) => ({
    output: multiply(input, weights),
    backward(gradient, update) {
      const inputGradient = frozenInput ? zeros(0, 0) : multiply(gradient, weights, 'right');
      update(weights, multiply(input, gradient, 'left').data);
      return inputGradient;
    },
  });
}

/** Adds one row of weights to every row, in place. */
export function bias(weights: Matrix): Layer {
  const { columns } = weights;
  return (input) => {
    for (let at = 0; at < input.data.length; at += columns) addInto(input.data, at, weights.data, 0, columns);
    return {
      output: input,
      backward(gradient, update) {
        const sums = new Float32Array(columns);
        for (let at = 0; at < gradient.data.length; at += columns) addInto(sums, 0, gradient.data, at, columns);
        update(weights, sums);
        return gradient;
      },
    };
  };
}

function scaleBy(input: Matrix, factors: Float32Array): Pass {
  const scale = (matrix: Matrix) => {
    const { data } = matrix;
    for (let i = 0; i < data.length; i++) data[i]! *= factors[i]!;
    return matrix;
  };
  return { output: scale(input), backward: scale };
}

/** In place. */
export const relu: Layer = (input) =>
  scaleBy(
    input,
    input.data.map((value) => (value > 0 ? 1 : 0)),
  );

/** In training, zeroes half of the values and doubles the rest, in place. */
export const dropHalf: Layer = (input, { random }) => {
  if (!random) return { output: input, backward: (gradient) => gradient };
  const factors = new Float32Array(input.data.length);
  for (let i = 0, bits = 0; i < factors.length; i++, bits >>>= 1) {
    if (i % 32 === 0) bits = random() * 2 ** 32;
    factors[i] = 2 * (bits & 1);
  }
  return scaleBy(input, factors);
};
