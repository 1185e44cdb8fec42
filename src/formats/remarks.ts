import type { Example } from '../core/example.ts';
import { listNames } from './column.ts';
import { provenanceColumns, type ReadOptions } from './table.ts';

/** Classes that differ only in case, width or a closing full stop, which is usually a slip. */
function lookAlikes(examples: readonly Example[]): string[] {
  const names = new Set<string>();
  for (const { labels } of examples) for (const label of labels) names.add(label);
  const firstSpelling = new Map<string, string>();
  for (const name of names) {
    const key = name
      .normalize('NFKC')
      .toLowerCase()
      .replace(/[.。]$/, '');
    const earlier = firstSpelling.get(key);
    if (earlier !== undefined) return [earlier, name];
    firstSpelling.set(key, name);
  }
  return [];
}

/** What a user should hear about a table that was read without fault. */
export function remarks(
  examples: readonly Example[],
  columns: string[],
  labelsAt: number[],
  options: ReadOptions,
): string[] {
  const notes: string[] = [];
  if (labelsAt.length === 0 && columns.length > 1 && !options.unlabelled && options.task !== 'unlabelled') {
    notes.push('No column looks like labels; --label-column chooses one.');
  }
  const alike = lookAlikes(examples);
  if (alike.length > 0) notes.push(`The labels ${listNames(alike)} look alike, but count as two classes.`);
  if (provenanceColumns.some((name) => columns.includes(name))) {
    notes.push('The file has aug_ columns from an earlier run. Every row counts as an original.');
  }
  return notes;
}
