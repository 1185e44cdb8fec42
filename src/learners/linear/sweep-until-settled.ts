import { createRandom } from '../../core/random.ts';
import type { SparseRows } from './sparse-rows.ts';

/** Sweeping stops when the dual variables have moved by less than this share of their size. */
const TOLERANCE = 0.01;
const MOST_SWEEPS = 500;

/**
 * Calls `sweep` with the rows in a fresh random order until it returns a relative change below the tolerance.
 * The order depends on the rows alone, so the same rows always give the same model. Empty rows move no weight.
 */
export function sweepUntilSettled({ height, starts }: SparseRows, sweep: (order: Int32Array) => number): void {
  const order = new Int32Array(height).map((_, row) => row).filter((row) => starts[row + 1]! > starts[row]!);
  const random = createRandom(order.length);
  for (let round = 0; round < MOST_SWEEPS; round++) {
    for (let i = 1; i < order.length; i++) {
      const j = (random() * (i + 1)) | 0;
      const row = order[i]!;
      order[i] = order[j]!;
      order[j] = row;
    }
    if (!(sweep(order) > TOLERANCE)) return;
  }
}
