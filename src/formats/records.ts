import type { DataRecord, OutputRow } from '../core/dataset.ts';
import { InputError } from '../core/errors.ts';
import { buildTable } from './build-table.ts';
import { ExactNumber, isPlainObject } from './exact-json.ts';
import { Moment } from './moment.ts';
import { distinctNames, planOutput } from './plan-output.ts';
import { gridOfValues } from './readers/grid-of-values.ts';
import type { ReadOptions, Table } from './table.ts';

/** A data set from rows in memory. A string is a row with a text alone. */
export function tableFromRecords(rows: readonly (string | DataRecord)[], options: ReadOptions = {}): Table {
  if (!Array.isArray(rows)) throw new InputError('The rows must be an array of strings or objects.');
  const name = 'the rows';
  const table = buildTable({ format: 'jsonl', ...gridOfValues(rows, name), style: {}, notes: [] }, name, options);
  return { ...table, layout: { ...table.layout, format: 'records' } };
}

/** A copy in JavaScript's own types, so that no two rows share a list. */
function toValue(cell: unknown): unknown {
  if (typeof cell !== 'object') return cell;
  if (cell instanceof ExactNumber) return /^-?\d{16,}$/.test(cell.digits) ? BigInt(cell.digits) : Number(cell.digits);
  if (cell instanceof Moment) return cell.toJSON();
  if (Array.isArray(cell)) return cell.map(toValue);
  return isPlainObject(cell) ? Object.fromEntries(Object.entries(cell).map(([k, v]) => [k, toValue(v)])) : cell;
}

/** The rows of an output as objects. With provenance, an original has null in both aug_ keys. */
export function toRecords(
  table: Table,
  rows: Iterable<OutputRow>,
  options: { provenance?: boolean | undefined } = {},
): DataRecord[] {
  const output = planOutput(table, options.provenance ?? false);
  const names = distinctNames(output.columns);
  return Array.from(rows, (row) =>
    Object.fromEntries(
      output.cells(row).flatMap((cell, at) => (cell === undefined ? [] : [[names[at], toValue(cell)]])),
    ),
  );
}
