import type { SchemaElement } from 'hyparquet';
import { isMissing } from '../cell.ts';
import { ExactNumber, isPlainObject } from '../exact-json.ts';
import { Moment } from '../moment.ts';

/** An object with more keys than this is a dictionary, not a record, and is kept as JSON text. */
const fieldsAtMost = 200;

const isNumber = (cell: unknown) => typeof cell === 'number' || typeof cell === 'bigint' || cell instanceof ExactNumber;
const isInt64 = (digits: string) => /^-?\d{1,19}$/.test(digits) && BigInt.asIntN(64, BigInt(digits)) === BigInt(digits);
const fitsDouble = (digits: string) => !/^-?\d{16,}$/.test(digits);

function leafType(cells: unknown[]): Omit<SchemaElement, 'name'> {
  const all = (test: (cell: unknown) => boolean) => cells.length > 0 && cells.every(test);
  const allMoments = (...kinds: Moment['kind'][]) => all((cell) => cell instanceof Moment && kinds.includes(cell.kind));
  if (all((cell) => typeof cell === 'boolean')) return { type: 'BOOLEAN' };
  if (all((cell) => isNumber(cell) && isInt64(String(cell)))) return { type: 'INT64' };
  if (all((cell) => isNumber(cell) && fitsDouble(String(cell)))) return { type: 'DOUBLE' };
  if (allMoments('date')) return { type: 'INT32', converted_type: 'DATE' };
  if (allMoments('date', 'local')) {
    return { type: 'INT64', logical_type: { type: 'TIMESTAMP', unit: 'MICROS', isAdjustedToUTC: false } };
  }
  return { type: 'BYTE_ARRAY', converted_type: 'UTF8' };
}

/** The narrowest type that holds every value unchanged, as Parquet lists it: parents first. Text holds any mixture. */
export function inferParquetType(name: string, values: unknown[]): SchemaElement[] {
  const cells = values.filter((value) => !isMissing(value));
  const column = { name, repetition_type: 'OPTIONAL' } as const;
  if (cells.length > 0 && cells.every(Array.isArray)) {
    return [
      { ...column, converted_type: 'LIST', num_children: 1 },
      { name: 'list', repetition_type: 'REPEATED', num_children: 1 },
      ...inferParquetType('element', cells.flat()),
    ];
  }
  const keys = cells.every(isPlainObject) ? [...new Set(cells.flatMap(Object.keys))] : [];
  if (keys.length === 0 || keys.length > fieldsAtMost || keys.some((key) => key in Object.prototype)) {
    return [{ ...column, ...leafType(cells) }];
  }
  const fieldOf = (key: string) => cells.map((cell) => (cell as Record<string, unknown>)[key]);
  return [{ ...column, num_children: keys.length }, ...keys.flatMap((key) => inferParquetType(key, fieldOf(key)))];
}
