import type { Layer } from './layer.ts';
import { addInto, paddedRows, zeros } from './matrix.ts';

/**
 * The second half of a convolution, and a global max-pool. An input row holds what one word adds to each filter
 * from each of the window's `width` places, so a word that recurs in a batch is multiplied out only once. A window
 * starts at every token, and is padded with zeros past the text's end. The output has a row for each text.
 */
export function poolWindows(width: number): Layer {
  return (input, { sequences }) => {
    const filters = input.columns / width;
    const output = zeros(paddedRows(sequences.length), filters);
    const bestStarts = new Int32Array(sequences.length * filters);
    const sums = new Float32Array(filters);
    sequences.forEach((sequence, text) => {
      const best = output.data.subarray(text * filters, (text + 1) * filters).fill(-Infinity);
      for (let start = 0; start < sequence.length; start++) {
        sums.fill(0);
        for (let place = 0; place < width && start + place < sequence.length; place++) {
          addInto(sums, 0, input.data, sequence[start + place]! * input.columns + place * filters, filters);
        }
        for (let filter = 0; filter < filters; filter++) {
          if (sums[filter]! <= best[filter]!) continue;
          best[filter] = sums[filter]!;
          bestStarts[text * filters + filter] = start;
        }
      }
    });

    return {
      output,
      backward(gradient) {
        const inputGradient = zeros(input.rows, input.columns);
        for (let at = 0; at < bestStarts.length; at++) {
          const sequence = sequences[Math.floor(at / filters)]!;
          const start = bestStarts[at]!;
          for (let place = 0; place < width && start + place < sequence.length; place++) {
            const column = place * filters + (at % filters);
            inputGradient.data[sequence[start + place]! * input.columns + column]! += gradient.data[at]!;
          }
        }
        return inputGradient;
      },
    };
  };
}
