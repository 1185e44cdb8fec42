import type { Random } from '../../core/random.ts';
import { chain, glorotWeights, type Layer } from './layer.ts';
import { zeros } from './matrix.ts';
import type { Multiply } from './multiply.ts';
import { poolWindows } from './pool-windows.ts';
import { recurBothWays } from './recur-both-ways.ts';
import { bias, dropHalf, linear, relu } from './simple-layers.ts';

export type Architecture = 'cnn' | 'bilstm';

export interface NetworkPlan {
  architecture: Architecture;
  /** The length of a word vector. */
  dimensions: number;
  frozenVectors: boolean;
  classes: number;
  multiLabel: boolean;
}

// The sizes are those of Wei and Zou (2019), section 9.1.
const FILTERS = 128;
const WINDOW = 5;
const LOWER_UNITS = 64;
const UPPER_UNITS = 32;
const DENSE_UNITS = 20;

/** Makes a layer read the output of a per-token layer, whose rows are the batch's tokens in reading order. */
function overTokens(layer: Layer): Layer {
  return (input, batch) => {
    let row = 0;
    return layer(input, { ...batch, sequences: batch.sequences.map((sequence) => sequence.map(() => row++)) });
  };
}

/** A network from a batch's word vectors to a row of logits for each of its texts. */
export function createNetwork(plan: NetworkPlan, multiply: Multiply, random: Random): Layer {
  const { architecture, dimensions, frozenVectors, classes, multiLabel } = plan;

  const dense = (inputs: number, outputs: number, startingBias = 0) => {
    const biases = zeros(1, outputs);
    biases.data.fill(startingBias);
    return chain(linear(glorotWeights(inputs, outputs, inputs + outputs, random), multiply), bias(biases));
  };

  // The paper had six classes at most. Twenty units would be a bottleneck for many more.
  const denseUnits = Math.max(DENSE_UNITS, 2 * classes);
  // Sigmoids start at about one label a row, or the first steps would go on learning that labels are rare.
  const outputBias = multiLabel ? -Math.log(classes) : 0;
  const head = (inputs: number) => chain(dense(inputs, denseUnits), relu, dense(denseUnits, classes, outputBias));

  const bilstm = (inputs: number, units: number, outputs: 'per-token' | 'per-text', frozenInput: boolean) => {
    const gateBias = zeros(1, 8 * units);
    // Forget gates start open, so that early gradients reach the whole text.
    gateBias.data.fill(1, units, 2 * units).fill(1, 5 * units, 6 * units);
    return chain(
      linear(glorotWeights(inputs, 8 * units, inputs + 4 * units, random), multiply, frozenInput),
      bias(gateBias),
      recurBothWays(glorotWeights(2 * units, 4 * units, 5 * units, random), multiply, outputs),
      dropHalf,
    );
  };

  if (architecture === 'bilstm') {
    return chain(
      bilstm(dimensions, LOWER_UNITS, 'per-token', frozenVectors),
      overTokens(bilstm(2 * LOWER_UNITS, UPPER_UNITS, 'per-text', false)),
      head(2 * UPPER_UNITS),
    );
  }
  const kernel = glorotWeights(dimensions, WINDOW * FILTERS, WINDOW * (dimensions + FILTERS), random);
  return chain(
    linear(kernel, multiply, frozenVectors),
    poolWindows(WINDOW),
    bias(zeros(1, FILTERS)),
    relu,
    head(FILTERS),
  );
}
