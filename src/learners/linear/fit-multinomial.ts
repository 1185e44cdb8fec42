import { addRowToColumns, multiplyRow, type SparseRows, type Steps } from './sparse-rows.ts';
import { sweepUntilSettled } from './sweep-until-settled.ts';
import { wrightOmega } from './wright-omega.ts';

/** Changes below this share of a row's error wait until they have grown. With many classes, that is most of them. */
const NEGLIGIBLE = 0.001;

interface Problem {
  rows: SparseRows;
  labels: Int32Array;
  costs: Float64Array;
  weights: Float32Array;
  /** For each row and class, cost × the probability that the weights are built on. */
  duals: Float64Array;
  scores: Float64Array;
  solved: Float64Array;
  steps: Steps;
}

/** Solves u + ln u = target - shift for each class, finding by Newton's method the shift at which they sum to `cost`. */
function solveRow(targets: Float64Array, cost: number, guess: number, solved: Float64Array): void {
  let shift = guess;
  for (let round = 0; ; round++) {
    let sum = 0;
    let slope = 0;
    for (let k = 0; k < targets.length; k++) {
      const u = wrightOmega(targets[k]! - shift);
      solved[k] = u;
      sum += u;
      slope += u / (1 + u);
    }
    const step = (sum - cost) / slope;
    if (Math.abs(step) < 0.3 || round === 50) {
      for (let k = 0; k < targets.length; k++) solved[k]! -= (step * solved[k]!) / (1 + solved[k]!);
      return;
    }
    shift += step;
  }
}

function sweep({ rows, labels, costs, weights, duals, scores, solved, steps }: Problem, order: Int32Array): number {
  const classes = scores.length;
  let moved = 0;
  let size = 0;
  for (let i = 0; i < order.length; i++) {
    const row = order[i]!;
    const first = row * classes;
    multiplyRow(rows, row, weights, scores);
    // The shift at which the likeliest class keeps its value.
    let top = 0;
    for (let k = 1; k < classes; k++) if (duals[first + k]! > duals[first + top]!) top = k;
    const guess = scores[top]! - Math.log(duals[first + top]!);
    for (let k = 0; k < classes; k++) scores[k]! += duals[first + k]!;
    solveRow(scores, costs[row]!, guess, solved);

    const error = costs[row]! - solved[labels[row]!]!;
    steps.count = 0;
    for (let k = 0; k < classes; k++) {
      const change = duals[first + k]! - solved[k]!;
      if (Math.abs(change) <= NEGLIGIBLE * error) continue;
      duals[first + k] = solved[k]!;
      steps.targets[steps.count] = k;
      steps.sizes[steps.count++] = change;
      moved += Math.abs(change);
    }
    addRowToColumns(rows, row, steps, weights);
    size += 2 * error;
  }
  return moved / size;
}

/**
 * Softmax regression by dual coordinate ascent, a row at a time: minimises |W|² / 2 + the sum of cost × loss.
 * Rows must have unit length or be empty. The weights are row-major, with one column for each class.
 */
export function fitMultinomial(
  rows: SparseRows,
  labels: Int32Array,
  costs: Float64Array,
  classes: number,
): Float32Array {
  const problem: Problem = {
    rows,
    labels,
    costs,
    weights: new Float32Array(rows.width * classes),
    duals: new Float64Array(rows.height * classes),
    scores: new Float64Array(classes),
    solved: new Float64Array(classes),
    steps: { count: 0, targets: new Int32Array(classes), sizes: new Float64Array(classes) },
  };
  for (let row = 0; row < rows.height; row++) problem.duals[row * classes + labels[row]!] = costs[row]!;
  sweepUntilSettled(rows, (order) => sweep(problem, order));
  return problem.weights;
}
