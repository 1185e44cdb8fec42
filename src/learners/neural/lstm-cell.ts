/** A 7/6 Padé approximant, within 0.0001 of tanh and several times quicker. It reaches 1 at 4.97. */
function tanh(value: number): number {
  const x = Math.abs(value) > 4.97 ? 4.97 * Math.sign(value) : value;
  const square = x * x;
  return (
    (x * (135135 + square * (17325 + square * (378 + square)))) /
    (135135 + square * (62370 + square * (3150 + square * 28)))
  );
}

/** What the forward pass keeps for the backward one. A slot is one token, read in one direction. */
export interface Tape {
  units: number;
  /** For each slot, the input, forget, candidate and output gates; the backward pass leaves their gradients here. */
  gates: Float32Array;
  /** For each slot, the cell that it starts from. */
  earlierCells: Float32Array;
  /** For each slot, tanh of the cell that it ends with. */
  squashedCells: Float32Array;
}

/**
 * One step of one text. The gates' inputs are the sum of a row of `fromWord` and a row of `fromState`; `hidden`
 * and `cells` are moved on, at `lane`.
 */
export function stepForward(
  { units, gates, earlierCells, squashedCells }: Tape,
  slot: number,
  fromWord: Float32Array,
  wordAt: number,
  fromState: Float32Array,
  stateAt: number,
  hidden: Float32Array,
  cells: Float32Array,
  lane: number,
): void {
  const at = slot * 4 * units;
  for (let gate = 0; gate < 4; gate++) {
    // sigmoid(x) = tanh(x / 2) / 2 + 1 / 2
    const scale = gate === 2 ? 1 : 0.5;
    for (let i = gate * units; i < (gate + 1) * units; i++) {
      gates[at + i] = scale * tanh(scale * (fromWord[wordAt + i]! + fromState[stateAt + i]!)) + 1 - scale;
    }
  }
  for (let unit = 0; unit < units; unit++) {
    const earlier = cells[lane + unit]!;
    const cell = gates[at + units + unit]! * earlier + gates[at + unit]! * gates[at + 2 * units + unit]!;
    const squashed = tanh(cell);
    earlierCells[slot * units + unit] = earlier;
    squashedCells[slot * units + unit] = squashed;
    cells[lane + unit] = cell;
    hidden[lane + unit] = gates[at + 3 * units + unit]! * squashed;
  }
}

/** Turns the slot's gates into the gradients of their inputs, and moves `cellGradients` one step back, at `lane`. */
export function stepBackward(
  { units, gates, earlierCells, squashedCells }: Tape,
  slot: number,
  hiddenGradients: Float32Array,
  cellGradients: Float32Array,
  lane: number,
): void {
  for (let unit = 0, at = slot * 4 * units; unit < units; unit++, at++) {
    const input = gates[at]!;
    const forget = gates[at + units]!;
    const candidate = gates[at + 2 * units]!;
    const output = gates[at + 3 * units]!;
    const squashed = squashedCells[slot * units + unit]!;
    const byHidden = hiddenGradients[lane + unit]!;
    const byCell = cellGradients[lane + unit]! + byHidden * output * (1 - squashed * squashed);
    gates[at] = byCell * candidate * input * (1 - input);
    gates[at + units] = byCell * earlierCells[slot * units + unit]! * forget * (1 - forget);
    gates[at + 2 * units] = byCell * input * (1 - candidate * candidate);
    gates[at + 3 * units] = byHidden * squashed * output * (1 - output);
    cellGradients[lane + unit] = byCell * forget;
  }
}
