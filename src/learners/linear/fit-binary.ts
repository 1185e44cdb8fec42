import { addRow, dotRow, type SparseRows } from './sparse-rows.ts';
import { sweepUntilSettled } from './sweep-until-settled.ts';
import { wrightOmega } from './wright-omega.ts';

/** The a from 0 to cost / 2 for which a + ln(a / (cost - a)) = target. */
function solveLowerHalf(target: number, cost: number, guess: number): number {
  let a = Math.min(guess, cost / 2);
  for (let i = 0; i < 20; i++) {
    const omega = wrightOmega(target + Math.log(cost - a));
    const step = (omega - a) / (1 + omega / ((1 + omega) * (cost - a)));
    a += step;
    if (Math.abs(step) < 0.02 * cost) break;
  }
  return a;
}

function sweep(
  rows: SparseRows,
  targets: Int32Array,
  costs: Float64Array,
  duals: Float64Array,
  weights: Float32Array,
  order: Int32Array,
): number {
  let moved = 0;
  let size = 0;
  for (let i = 0; i < order.length; i++) {
    const row = order[i]!;
    const sign = targets[row] ? 1 : -1;
    const cost = costs[row]!;
    const before = duals[row]!;
    const target = before - sign * dotRow(rows, row, weights);
    const after =
      target <= cost / 2
        ? solveLowerHalf(target, cost, before)
        : cost - solveLowerHalf(cost - target, cost, cost - before);
    duals[row] = after;
    addRow(rows, row, sign * (after - before), weights);
    moved += Math.abs(after - before);
    size += after;
  }
  return moved / size;
}

/**
 * Logistic regression by dual coordinate ascent: minimises |w|² / 2 + the sum of cost × loss.
 * Rows must have unit length or be empty. A target is 1 for a row of the class, and 0 for any other.
 */
export function fitBinary(rows: SparseRows, targets: Int32Array, costs: Float64Array): Float32Array {
  const weights = new Float32Array(rows.width);
  const duals = new Float64Array(rows.height);
  sweepUntilSettled(rows, (order) => sweep(rows, targets, costs, duals, weights, order));
  return weights;
}
