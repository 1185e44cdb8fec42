/** For each row, the numbers of its classes: exactly one in single-label data, any number in multi-label data. */
export type LabelSets = readonly (readonly number[])[];

/** How many rows have each class. */
export function countLabels(labelSets: LabelSets, classes: number): number[] {
  const counts = new Array<number>(classes).fill(0);
  for (const labels of labelSets) for (const label of labels) counts[label]!++;
  return counts;
}
