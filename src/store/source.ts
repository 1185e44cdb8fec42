import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Example } from '../core/example.ts';
import type { Format } from '../formats/format.ts';
import type { Cells, Table } from '../formats/table.ts';
import { SOURCE } from './manifest.ts';
import { packCell, unpackCell } from './pack-cell.ts';
import { createPartWriter } from './part-writer.ts';
import { readLog } from './read-run.ts';

const SETTINGS = 'settings.json';

/** How a run wrote its output and what it compared rows with. */
export interface SourceSettings {
  /** Of the output, if there was one. */
  format?: Format | undefined;
  provenance?: boolean | undefined;
  onlyNew?: boolean | undefined;
  labelSeparator?: string | undefined;
  /** The files that the run read, relative to its folder. An export never overwrites them. */
  inputs: string[];
  /** The methods whose rows are duplicates only if equal to the letter. */
  cosmetic: string[];
  /** The fingerprint of each held-out row. */
  holdout: number[];
}

/** All that is needed to write the output again, when the input may be gone. */
export interface Source extends SourceSettings {
  table: Table;
}

/** Each line is a row's cells and, if the file's spelling of it is known, that too. */
export function writeSource(folder: string, { table, ...settings }: Source): void {
  const { examples, rows, verbatim, ...shape } = table;
  const parts = createPartWriter(join(folder, SOURCE));
  try {
    for (let at = 0; at < rows.length; at++) {
      const cells = packCell(rows[at]) as Cells;
      // The text is in `originals` already.
      if (cells[shape.textAt] === examples[at]!.texts[0]) cells[shape.textAt] = '';
      parts.add(JSON.stringify(verbatim?.[at] === undefined ? [cells] : [cells, verbatim[at]]));
    }
  } finally {
    parts.close();
  }
  writeFileSync(join(folder, SOURCE, SETTINGS), `${JSON.stringify({ ...settings, shape: packCell(shape) })}\n`);
}

/** A run that was not made from a table has none. */
export function readSourceSettings(folder: string): (SourceSettings & { shape: unknown }) | undefined {
  const file = join(folder, SOURCE, SETTINGS);
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : undefined;
}

export function readSource(folder: string, examples: Example[]): Source | undefined {
  const stored = readSourceSettings(folder);
  if (!stored) return undefined;
  const { shape, ...settings } = stored;
  const verbatim: (string | undefined)[] = [];
  const table: Table = { ...(unpackCell(shape) as Table), examples, rows: [], verbatim };
  for (const [packed, spelling] of readLog<[Cells, string?]>(folder, SOURCE)) {
    const cells = unpackCell(packed) as Cells;
    if (cells[table.textAt] === '') cells[table.textAt] = examples[table.rows.length]!.texts[0];
    table.rows.push(cells);
    verbatim.push(spelling);
  }
  return { ...settings, table };
}
