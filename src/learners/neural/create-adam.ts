import type { Update } from './layer.ts';
import type { Matrix } from './matrix.ts';

const MEAN_DECAY = 0.9;
const SQUARE_DECAY = 0.999;
const EPSILON = 1e-7;

/** Adam. Each call gives the update for one step, counted from 1. Weights that a step leaves out keep their moments. */
export function createAdam(): (step: number, rate: number) => Update {
  const moments = new Map<Matrix, Float32Array>();
  return (step, rate) => {
    const stride = (rate * Math.sqrt(1 - SQUARE_DECAY ** step)) / (1 - MEAN_DECAY ** step);
    return (weights, gradient, offset = 0) => {
      const { data } = weights;
      const pairs = moments.get(weights) ?? new Float32Array(2 * data.length);
      moments.set(weights, pairs);
      for (let i = 0, at = offset; i < gradient.length; i++, at++) {
        const slope = gradient[i]!;
        const mean = MEAN_DECAY * pairs[2 * at]! + (1 - MEAN_DECAY) * slope;
        const square = SQUARE_DECAY * pairs[2 * at + 1]! + (1 - SQUARE_DECAY) * slope * slope;
        pairs[2 * at] = mean;
        pairs[2 * at + 1] = square;
        data[at]! -= (stride * mean) / (Math.sqrt(square) + EPSILON);
      }
    };
  };
}
