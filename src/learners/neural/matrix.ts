/** Row-major. */
export interface Matrix {
  rows: number;
  columns: number;
  data: Float32Array;
}

export function zeros(rows: number, columns: number): Matrix {
  return { rows, columns, data: new Float32Array(rows * columns) };
}

/**
 * Rounds a row count up to one of eight sizes an octave, and to a multiple of four. A kernel is compiled and kept
 * for each shape, so there must be few shapes.
 */
export function paddedRows(count: number): number {
  const grain = Math.max(4, 2 ** (Math.floor(Math.log2(count)) - 3));
  return Math.ceil(count / grain) * grain;
}

/** Adds `length` values of `source`, starting at `from`, to those of `target`, starting at `to`. */
export function addInto(target: Float32Array, to: number, source: Float32Array, from: number, length: number): void {
  for (let i = 0; i < length; i++) target[to + i]! += source[from + i]!;
}
