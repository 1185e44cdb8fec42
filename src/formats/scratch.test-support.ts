import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';
import type { OutputRow } from '../core/dataset.ts';
import { readDataset } from './read-dataset.ts';
import type { ReadOptions, Table } from './table.ts';
import { type WriteOptions, writeDataset } from './write-dataset.ts';

const root = mkdtempSync(join(tmpdir(), 'leaven-formats-'));
afterAll(() => rmSync(root, { recursive: true }));

/** A path in a new, empty folder. */
export const pathFor = (name: string) => join(mkdtempSync(join(root, 'case-')), name);

export function save(name: string, content: string | Uint8Array): string {
  const path = pathFor(name);
  writeFileSync(path, content);
  return path;
}

export const read = (name: string, content: string | Uint8Array, options?: ReadOptions) =>
  readDataset(save(name, content), options);

/** Each row as its text followed by its labels. */
export const rowsOf = (table: Table) => table.examples.map(({ texts, labels }) => [...texts, ...labels]);

export const originals = (table: Table): OutputRow[] => table.examples.map((_, source) => ({ source }));

/** Each original, then one new row that ends in "!". */
export const doubled = (table: Table): OutputRow[] =>
  table.examples.flatMap(({ texts }, source) => [{ source }, { source, texts: [`${texts[0]}!`], method: 'shout' }]);

export async function write(name: string, table: Table, rows = originals(table), options?: WriteOptions) {
  const path = pathFor(name);
  await writeDataset(path, table, rows, options);
  return path;
}

export const written = async (...call: Parameters<typeof write>) => readFileSync(await write(...call), 'utf8');
