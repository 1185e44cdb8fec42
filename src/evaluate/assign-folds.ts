import { type Random, shuffle } from '../core/random.ts';
import { countLabels, type LabelSets } from '../metrics/label-sets.ts';

/**
 * Gives each bundle of rows a fold, keeping every class's share as even as the bundles allow. Large bundles and rare
 * classes are placed first, while there is still room to even things out. Returns the rows of each fold.
 */
export function assignFolds(
  bundles: readonly (readonly number[])[],
  labelSets: LabelSets,
  classes: number,
  folds: number,
  random: Random,
): number[][] {
  // Rows with no label are spread like a class of their own.
  const strata = labelSets.map((labels) => (labels.length > 0 ? labels : [classes]));
  const totals = countLabels(strata, classes + 1);
  const queue = shuffle(bundles, random)
    .map((rows) => {
      const labels = rows.flatMap((row) => strata[row]!);
      return { rows, labels, rarest: labels.reduce((best, label) => (totals[label]! < totals[best]! ? label : best)) };
    })
    .sort((a, b) => b.rows.length - a.rows.length || totals[a.rarest]! - totals[b.rarest]! || a.rarest - b.rarest);

  const filled = Array.from({ length: folds }, () => ({ rows: [] as number[], counts: new Int32Array(classes + 1) }));
  for (const { rows, labels } of queue) {
    let best = filled[0]!;
    let least = Infinity;
    for (const fold of filled) {
      const crowding = labels.reduce((total, label) => total + fold.counts[label]! / totals[label]! ** 2, 0);
      if (crowding < least || (crowding === least && fold.rows.length < best.rows.length))
        [best, least] = [fold, crowding];
    }
    for (const row of rows) best.rows.push(row);
    for (const label of labels) best.counts[label]!++;
  }
  return filled.map(({ rows }) => rows.sort((a, b) => a - b));
}
