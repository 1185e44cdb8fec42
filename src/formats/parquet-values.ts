import { isUtf8 } from 'node:buffer';
import type { KeyValue, SchemaElement, SchemaTree } from 'hyparquet';
import { cellText, isMissing } from './cell.ts';
import { ExactNumber } from './exact-json.ts';
import { Moment, nanosPer } from './moment.ts';

/** What a Parquet file says of itself, kept in `Style.schema` for writing it back. */
export interface ParquetSchema {
  columns: SchemaTree[];
  metadata: KeyValue[];
}

type Convert = (value: unknown, element: SchemaElement) => unknown;

/** Converts each value inside a column's lists, maps and structs. */
export function mapLeaves(value: unknown, node: SchemaTree, convert: Convert): unknown {
  if (value === null || value === undefined || (node.children.length > 0 && isMissing(value))) return null;
  const { element, children } = node;
  if (element.logical_type?.type === 'VARIANT' || element.converted_type === 'JSON') return value;
  const wrapper = element.converted_type ?? element.logical_type?.type;
  if (Array.isArray(value) && (children.length > 0 || element.repetition_type === 'REPEATED')) {
    // Older writers leave out one or both of the two levels that wrap a list's items.
    const repeated = wrapper === 'LIST' ? children[0]! : node;
    const item = repeated !== node && repeated.children.length === 1 ? repeated.children[0]! : repeated;
    return value.map((inner) => mapLeaves(inner, item, convert));
  }
  if (children.length === 0) return convert(value, element);
  const members = Object.entries(value);
  if (wrapper !== 'MAP') {
    const fieldOf = (key: string) => children.find((child) => child.element.name === key)!;
    return Object.fromEntries(members.map(([key, inner]) => [key, mapLeaves(inner, fieldOf(key), convert)]));
  }
  const [keys, values] = children[0]!.children as [SchemaTree, SchemaTree];
  const entries = members.map(([key, inner]) => [key, mapLeaves(inner, values, convert)] as const);
  // A map is read as an object, whose keys are strings, so they get their type back when it is stored.
  if (convert !== toStored) return Object.fromEntries(entries);
  return entries.map(([key, inner]) => ({ key: convert(key, keys.element), value: inner }));
}

/** The kind of moment that a column holds, and the nanoseconds in each of its units. */
function clockOf(element: SchemaElement): [Moment['kind'], bigint] | undefined {
  const { logical_type: logical, converted_type: converted } = element;
  if (logical?.type === 'TIMESTAMP') return [logical.isAdjustedToUTC ? 'utc' : 'local', nanosPer[logical.unit]];
  if (logical?.type === 'TIME') return ['time', nanosPer[logical.unit]];
  if (converted === 'DATE') return ['date', nanosPer.DAYS];
  if (!converted?.startsWith('TIME')) return undefined;
  return [
    converted.startsWith('TIME_') ? 'time' : 'utc',
    converted.endsWith('MILLIS') ? nanosPer.MILLIS : nanosPer.MICROS,
  ];
}

function decimalOf(stored: unknown, scale: number): ExactNumber {
  const whole =
    stored instanceof Uint8Array
      ? BigInt.asIntN(stored.length * 8, BigInt(`0x0${Buffer.from(stored).toString('hex')}`))
      : BigInt(stored as number);
  const digits = String(whole < 0n ? -whole : whole).padStart(scale + 1, '0');
  const point = digits.length - scale;
  return new ExactNumber(
    `${whole < 0n ? '-' : ''}${digits.slice(0, point)}${scale > 0 ? '.' : ''}${digits.slice(point)}`,
  );
}

/** A stored value as a cell, with no digit lost. */
export const toCell: Convert = (stored, element) => {
  if (typeof stored === 'string') return stored;
  if (element.converted_type === 'DECIMAL') return decimalOf(stored, element.scale ?? 0);
  const clock = clockOf(element);
  if (clock) return new Moment(BigInt(stored as number) * clock[1], clock[0]);
  if (typeof stored === 'bigint' && Number.isSafeInteger(Number(stored))) return Number(stored);
  // Some writers do not mark their strings as such.
  const unmarked = stored instanceof Uint8Array && element.type === 'BYTE_ARRAY' && isUtf8(stored);
  return unmarked ? Buffer.from(stored).toString() : stored;
};

/** A cell as its column stores it. */
export const toStored: Convert = (cell, element) => {
  const { type, converted_type: converted } = element;
  if (type === 'DOUBLE' || type === 'FLOAT' || element.logical_type?.type === 'FLOAT16') return Number(cell);
  if (isMissing(cell)) return null;
  if (converted === 'UTF8') return cellText(cell);
  if (converted === 'DECIMAL') return BigInt(String(cell).replace('.', ''));
  const value = cell instanceof Moment ? cell.nanos / clockOf(element)![1] : cell;
  if (type === 'INT64') return BigInt(String(value));
  if (type === 'BYTE_ARRAY' && typeof value === 'string') return Buffer.from(value);
  return type === 'INT32' ? Number(value) : value;
};
