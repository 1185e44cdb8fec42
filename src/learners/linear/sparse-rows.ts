/** A matrix in compressed sparse row form: row `r` has the entries from `starts[r]` to `starts[r + 1]`. */
export interface SparseRows {
  height: number;
  width: number;
  starts: Int32Array;
  columns: Int32Array;
  values: Float32Array;
}

export function dotRow({ starts, columns, values }: SparseRows, row: number, weights: Float32Array): number {
  let sum = 0;
  for (let at = starts[row]!, end = starts[row + 1]!; at < end; at++) sum += values[at]! * weights[columns[at]!]!;
  return sum;
}

/** Writes a row times `weights` into `scores`. `weights` is row-major, with one column for each score. */
export function multiplyRow(rows: SparseRows, row: number, weights: Float32Array, scores: Float64Array): void {
  const { starts, columns, values } = rows;
  const size = scores.length;
  const end = starts[row + 1]!;
  let k = 0;
  // Several sums at once stay in registers, and share the cost of reading the row.
  for (; k + 8 <= size; k += 8) {
    let [a, b, c, d, e, f, g, h] = [0, 0, 0, 0, 0, 0, 0, 0];
    for (let at = starts[row]!; at < end; at++) {
      const value = values[at]!;
      const from = (Math.imul(columns[at]!, size) + k) | 0;
      a += value * weights[from]!;
      b += value * weights[(from + 1) | 0]!;
      c += value * weights[(from + 2) | 0]!;
      d += value * weights[(from + 3) | 0]!;
      e += value * weights[(from + 4) | 0]!;
      f += value * weights[(from + 5) | 0]!;
      g += value * weights[(from + 6) | 0]!;
      h += value * weights[(from + 7) | 0]!;
    }
    scores[k] = a;
    scores[k + 1] = b;
    scores[k + 2] = c;
    scores[k + 3] = d;
    scores[k + 4] = e;
    scores[k + 5] = f;
    scores[k + 6] = g;
    scores[k + 7] = h;
  }
  for (; k < size; k += 2) {
    const next = Math.min(k + 1, size - 1);
    let a = 0;
    let b = 0;
    for (let at = starts[row]!; at < end; at++) {
      const from = Math.imul(columns[at]!, size);
      a += values[at]! * weights[(from + k) | 0]!;
      b += values[at]! * weights[(from + next) | 0]!;
    }
    scores[k] = a;
    scores[next] = b;
  }
}

/** Adds `step` times a row to `weights`. */
export function addRow(
  { starts, columns, values }: SparseRows,
  row: number,
  step: number,
  weights: Float32Array,
): void {
  for (let at = starts[row]!, end = starts[row + 1]!; at < end; at++) weights[columns[at]!]! += step * values[at]!;
}

/** Steps for the first `count` of some columns of a row-major matrix, which has `targets.length` columns in all. */
export interface Steps {
  count: number;
  targets: Int32Array;
  sizes: Float64Array;
}

/** `addRow` for several columns of `weights`, four at a time to share the cost of reading the row. */
export function addRowToColumns(rows: SparseRows, row: number, steps: Steps, weights: Float32Array): void {
  const { starts, columns, values } = rows;
  const { count, targets, sizes } = steps;
  const width = targets.length;
  const end = starts[row + 1]!;
  let i = 0;
  for (; i + 4 <= count; i += 4) {
    const [a, b, c, d] = [targets[i]!, targets[i + 1]!, targets[i + 2]!, targets[i + 3]!];
    const [stepA, stepB, stepC, stepD] = [sizes[i]!, sizes[i + 1]!, sizes[i + 2]!, sizes[i + 3]!];
    for (let at = starts[row]!; at < end; at++) {
      const value = values[at]!;
      const from = Math.imul(columns[at]!, width);
      weights[(from + a) | 0]! += stepA * value;
      weights[(from + b) | 0]! += stepB * value;
      weights[(from + c) | 0]! += stepC * value;
      weights[(from + d) | 0]! += stepD * value;
    }
  }
  for (; i < count; i++) {
    const target = targets[i]!;
    const step = sizes[i]!;
    for (let at = starts[row]!; at < end; at++)
      weights[(Math.imul(columns[at]!, width) + target) | 0]! += step * values[at]!;
  }
}
