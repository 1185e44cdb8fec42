import type { Random } from '../../core/random.ts';
import { type Matrix, zeros } from './matrix.ts';

/** Takes the gradient of the stretch of `weights.data` that starts at `offset`. It may change the weights at once. */
export type Update = (weights: Matrix, gradient: Float32Array, offset?: number) => void;

/** A layer's work on one batch. */
export interface Pass {
  output: Matrix;
  /** Reports the gradients of the layer's weights and returns that of its input. It may overwrite `gradient`. */
  backward(gradient: Matrix, update: Update): Matrix;
}

export interface Batch {
  /** For each text, the row of the layer's input that holds each of its tokens. Never empty, and longest first. */
  sequences: readonly Int32Array[];
  /** Present only in training, where it drives dropout. */
  random?: Random | undefined;
}

export type Layer = (input: Matrix, batch: Batch) => Pass;

export function chain(...layers: Layer[]): Layer {
  return (input, batch) => {
    const passes: Pass[] = [];
    for (const layer of layers) passes.push(layer(passes.at(-1)?.output ?? input, batch));
    return {
      output: passes.at(-1)!.output,
      backward: (gradient, update) => passes.reduceRight((later, pass) => pass.backward(later, update), gradient),
    };
  };
}

/** Uniform draws with the variance of Glorot and Bengio's rule; `fan` is a unit's inputs plus outputs. */
export function glorotWeights(rows: number, columns: number, fan: number, random: Random): Matrix {
  const weights = zeros(rows, columns);
  const limit = Math.sqrt(6 / fan);
  for (let i = 0; i < weights.data.length; i++) weights.data[i] = (2 * random() - 1) * limit;
  return weights;
}
