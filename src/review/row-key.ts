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

/** The positions of the rows that say what each key names: none, or several where a candidate came up again. */
export function locateRows(index: RunIndex, keys: readonly RowKey[]): Map<string, number[]> {
  const found = new Map(keys.map(({ key }): [string, number[]] => [key, []]));
  const searched = new Set<number>();
  function search(source: number): void {
    if (searched.size === searched.add(source).size) return;
    const original = index.original(source);
    for (const at of index.family(source)) found.get(contentKey(original, index.row(at)))?.push(at);
  }

  const run = runKey(index);
  const originals = index.labelSet.length;
  for (const key of keys) {
    const source = Number.parseInt(key.row, 10) - 1;
    if (key.run === run && source >= 0 && source < originals) search(source);
  }
  // In another run the original may have moved, or the row may come from a copy of it.
  const strays = keys.filter((key) => key.run !== run || found.get(key.key)!.length === 0);
  const origins = new Set(strays.map(({ origin }) => origin));
  for (let source = 0; origins.size > 0 && source < originals; source++) {
    if (origins.has(exactFingerprint(index.original(source).texts))) search(source);
  }
  for (const positions of found.values()) positions.sort((a, b) => a - b);
  return found;
}
