import { createHash } from 'node:crypto';
import type { Example } from '../core/example.ts';
import { exactFingerprint } from '../core/fingerprint.ts';
import type { Lineage } from '../core/lineage.ts';
import type { RunIndex } from '../store/index-run.ts';
import type { RowKey } from '../store/verdict-log.ts';

const hash = (value: unknown, length: number) =>
  createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, length);

export const runKey = ({ manifest }: RunIndex) => hash(manifest.signature, 8);

const contentKey = (original: Example, { texts, spans = [] }: Lineage) =>
  hash([original.texts, original.labels.toSorted(), texts, spans], 20);

export function rowKey(index: RunIndex, at: number): RowKey {
  const [original, row] = [index.original(index.source[at]!), index.row(at)];
  return { key: contentKey(original, row), origin: exactFingerprint(original.texts), row: row.id, run: runKey(index) };
}

function keysBy(keys: readonly RowKey[], numberOf: (key: RowKey) => number): Map<number, Set<string>> {
  const groups = new Map<number, Set<string>>();
  for (const key of keys) groups.set(numberOf(key), (groups.get(numberOf(key)) ?? new Set<string>()).add(key.key));
  return groups;
}

/** The positions of the rows that say what each key names: none, or several where a candidate came up again. */
export function locateRows(index: RunIndex, keys: readonly RowKey[]): Map<string, number[]> {
  const found = new Map(keys.map(({ key }) => [key, new Set<number>()]));
  /** Looks in one family, and only for some keys, so that what a key finds never depends on the others. */
  function search(source: number, wanted: ReadonlySet<string>): void {
    const original = index.original(source);
    for (const at of index.family(source)) {
      const key = contentKey(original, index.row(at));
      if (wanted.has(key)) found.get(key)!.add(at);
    }
  }

  const run = runKey(index);
  const originals = index.labelSet.length;
  const own = keys.filter((key) => key.run === run);
  for (const [number, wanted] of keysBy(own, ({ row }) => Number.parseInt(row, 10))) {
    if (number >= 1 && number <= originals) search(number - 1, wanted);
  }
  // In another run the original may have moved, or the row may come from a copy of it.
  const strays = keys.filter((key) => key.run !== run || found.get(key.key)!.size === 0);
  const byOrigin = keysBy(strays, ({ origin }) => origin);
  for (let source = 0; byOrigin.size > 0 && source < originals; source++) {
    const wanted = byOrigin.get(exactFingerprint(index.original(source).texts));
    if (wanted) search(source, wanted);
  }
  return new Map([...found].map(([key, positions]) => [key, [...positions].sort((a, b) => a - b)]));
}
