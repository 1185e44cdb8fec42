import type { Probabilities } from '../core/learner.ts';
import { surprise } from '../core/surprise.ts';
import { findCut } from './find-cut.ts';
import type { LabelSets } from './label-sets.ts';
import { sum } from './moments.ts';
import { predictLabels } from './predict-labels.ts';

const MOST_SWEEPS = 10;

/** Whole numbers that sum to `rows`, in proportion to the shares, and at least 1 each where rows suffice. */
function apportion(shares: readonly number[], rows: number): number[] {
  const least = rows >= shares.length ? 1 : 0;
  const total = sum(shares);
  const exact = shares.map((share) => (share * rows) / total);
  const quotas = exact.map((due) => Math.max(least, Math.round(due)));
  for (let surplus = sum(quotas) - rows; surplus !== 0; surplus -= Math.sign(surplus)) {
    const step = -Math.sign(surplus);
    const claims = quotas.map((quota, k) => (quota + step < least ? -Infinity : step * (exact[k]! - quota)));
    quotas[claims.indexOf(Math.max(...claims))]! += step;
  }
  return quotas;
}

/** Shifts one column after another until each wins its quota of rows, and returns each row's winner. */
function shiftToQuotas(columns: readonly Float64Array[], quotas: readonly number[]): Int32Array {
  const rows = columns[0]!.length;
  const winner = new Int32Array(rows);
  const second = new Int32Array(rows);
  const margins = new Float64Array(rows);

  function rank(row: number): void {
    let best = columns[1]![row]! > columns[0]![row]! ? 1 : 0;
    let next = 1 - best;
    for (let k = 2; k < columns.length; k++) {
      if (columns[k]![row]! <= columns[next]![row]!) continue;
      if (columns[k]![row]! > columns[best]![row]!) [best, next] = [k, best];
      else next = k;
    }
    winner[row] = best;
    second[row] = next;
  }

  function shift(k: number): void {
    const column = columns[k]!;
    for (let row = 0; row < rows; row++) {
      margins[row] = column[row]! - columns[winner[row] === k ? second[row]! : winner[row]!]![row]!;
    }
    const cut = findCut(margins, quotas[k]!);
    for (let row = 0; row < rows; row++) {
      column[row]! -= cut;
      if (winner[row] === k || second[row] === k || column[row]! > columns[second[row]!]![row]!) rank(row);
    }
  }

  for (let row = 0; row < rows; row++) rank(row);
  for (let sweep = 0; sweep < MOST_SWEEPS; sweep++) {
    for (let k = 0; k < columns.length; k++) shift(k);
    const unmet = quotas.slice();
    for (const k of winner) unmet[k]!--;
    if (unmet.every((count) => count === 0)) break;
  }
  return winner;
}

/**
 * Decisions at tuned thresholds: each class's threshold moves until the class is predicted for its share of the rows.
 * No row's label is read. Training rows that only bias a learner towards some classes then change nothing.
 * `shares` gives, for each class, the fraction of rows expected to have it. A class with share 0 is never predicted.
 */
export function predictInShares(
  probabilities: Probabilities,
  shares: readonly number[],
  multiLabel: boolean,
): LabelSets {
  const classes = shares.length;
  const rows = probabilities.length / classes;
  const column = (k: number) => new Float64Array(rows).map((_, row) => probabilities[row * classes + k]!);
  if (multiLabel) {
    const cut = (share: number, k: number) => findCut(column(k), Math.max(1, Math.round(share * rows)));
    const thresholds = shares.map((share, k) => (share > 0 ? cut(share, k) : Infinity));
    return predictLabels(probabilities, classes, true, thresholds);
  }

  const open = [...shares.keys()].filter((k) => shares[k]! > 0);
  if (open.length < 2) return predictLabels(probabilities, classes, false);
  const centred = open.map((k) => {
    const logs = column(k).map((probability) => -surprise(probability));
    const centre = logs.reduce((total, value) => total + value, 0) / rows;
    return logs.map((value) => value - centre);
  });
  const openShares = open.map((k) => shares[k]!);
  return Array.from(shiftToQuotas(centred, apportion(openShares, rows)), (place) => [open[place]!]);
}
