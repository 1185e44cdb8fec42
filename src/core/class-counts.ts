import type { Example } from './example.ts';

/** Rows by label, in order of first sight. A row with several labels counts for each. */
export function countClasses(examples: Iterable<Example>): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { labels } of examples) for (const label of labels) counts.set(label, (counts.get(label) ?? 0) + 1);
  return counts;
}
