import type { Layer } from './layer.ts';
import { stepBackward, stepForward, type Tape } from './lstm-cell.ts';
import { addInto, type Matrix, paddedRows, zeros } from './matrix.ts';
import type { Multiply } from './multiply.ts';

/** One text's step in one direction. The numbers are rows of the matrices that it reads and writes. */
interface Move {
  direction: number;
  /** In the layer's input. */
  word: number;
  /** In the layer's output, or -1 where the state is not output. */
  output: number;
  /** In the running state, which has a row for each text and direction. */
  lane: number;
  /** In the step's product, which has rows only for the texts that have not ended. */
  live: number;
  slot: number;
}

interface Step {
  liveRows: number;
  moves: Move[];
}

function planSteps(sequences: readonly Int32Array[], tokenRows: number, perToken: boolean): Step[] {
  const steps = Array.from(sequences[0]!, (_, time): Step => {
    const live = sequences.findLastIndex((sequence) => sequence.length > time) + 1;
    return { liveRows: paddedRows(live), moves: [] };
  });
  let first = 0;
  sequences.forEach((sequence, text) => {
    for (let time = 0; time < sequence.length; time++) {
      const { liveRows, moves } = steps[time]!;
      for (let direction = 0; direction < 2; direction++) {
        const place = direction === 0 ? time : sequence.length - 1 - time;
        moves.push({
          direction,
          word: sequence[place]!,
          output: perToken ? first + place : time === sequence.length - 1 ? text : -1,
          lane: 2 * text + direction,
          live: direction * liveRows + text,
          slot: direction * tokenRows + first + place,
        });
      }
    }
    first += sequence.length;
  });
  return steps;
}

function copyRow(target: Float32Array, to: number, source: Float32Array, from: number, width: number): void {
  target.set(source.subarray(from * width, (from + 1) * width), to * width);
}

/**
 * The recurrent half of a bidirectional LSTM. An input row holds what a token adds to the gates of both directions;
 * `weights` is the two directions' matrices, stacked. The output has both directions' states side by side: for each
 * token, in reading order, or each text's last ones. No work is spent on a text that has ended.
 */
export function recurBothWays(weights: Matrix, multiply: Multiply, outputs: 'per-token' | 'per-text'): Layer {
  const units = weights.rows / 2;
  const width = 4 * units;
  return (input, { sequences }) => {
    const perToken = outputs === 'per-token';
    const tokenRows = paddedRows(sequences.reduce((sum, sequence) => sum + sequence.length, 0));
    const steps = planSteps(sequences, tokenRows, perToken);
    const output = zeros(perToken ? tokenRows : paddedRows(sequences.length), 2 * units);
    const gates = zeros(2 * tokenRows, width);
    const earlierHidden = zeros(2 * tokenRows, units);
    const perSlot = () => new Float32Array(2 * tokenRows * units);
    const perLane = () => new Float32Array(2 * sequences.length * units);
    const tape: Tape = { units, gates: gates.data, earlierCells: perSlot(), squashedCells: perSlot() };

    const hidden = perLane();
    const cells = perLane();
    for (const { liveRows, moves } of steps) {
      const states = zeros(2 * liveRows, units);
      for (const { lane, live, slot } of moves) {
        copyRow(states.data, live, hidden, lane, units);
        copyRow(earlierHidden.data, slot, hidden, lane, units);
      }
      const fromState = multiply(states, weights, 'neither', 2).data;
      for (const { direction, word, output: row, lane, live, slot } of moves) {
        const wordAt = (2 * word + direction) * width;
        stepForward(tape, slot, input.data, wordAt, fromState, live * width, hidden, cells, lane * units);
        if (row >= 0) copyRow(output.data, 2 * row + direction, hidden, lane, units);
      }
    }

    return {
      output,
      backward(gradient, update) {
        const inputGradient = zeros(input.rows, input.columns);
        const byHidden = perLane();
        const byCell = perLane();
        for (const { liveRows, moves } of steps.toReversed()) {
          const byGates = zeros(2 * liveRows, width);
          for (const { direction, word, output: row, lane, live, slot } of moves) {
            if (row >= 0) addInto(byHidden, lane * units, gradient.data, (2 * row + direction) * units, units);
            stepBackward(tape, slot, byHidden, byCell, lane * units);
            copyRow(byGates.data, live, gates.data, slot, width);
            addInto(inputGradient.data, (2 * word + direction) * width, gates.data, slot * width, width);
          }
          const byState = multiply(byGates, weights, 'right', 2).data;
          for (const { lane, live } of moves) copyRow(byHidden, lane, byState, live, units);
        }
        update(weights, multiply(earlierHidden, gates, 'left', 2).data);
        return inputGradient;
      },
    };
  };
}
