import { InputError } from '../core/errors.ts';
import { cellText, quote } from './cell.ts';
import { plainName } from './infer/column-names.ts';
import type { Table } from './table.ts';

export function listNames(names: readonly string[]): string {
  return names.slice(0, 12).map(quote).join(', ') + (names.length > 12 ? ', …' : '');
}

/** The position of a column or sheet that a flag gives by name, or by its number from 1. */
export function findByName(names: readonly string[], wanted: string, flag: string, file: string): number {
  const exact = names.indexOf(wanted);
  if (exact >= 0) {
    if (names.lastIndexOf(wanted) === exact) return exact;
    throw new InputError(`two columns are called ${quote(wanted)}. Give ${flag} a number.`, { file });
  }
  if (/^[1-9]\d*$/.test(wanted) && Number(wanted) <= names.length) return Number(wanted) - 1;
  const close = names.findIndex((name) => plainName(name) === plainName(wanted));
  if (close >= 0) return close;
  const choices = `${listNames(names)}, or a number from 1 to ${names.length}`;
  throw new InputError(`${flag} ${quote(wanted)} is not in the file. Choose from ${choices}.`, { file });
}

/** One column's value in each row, as text. */
export function columnValues(table: Table, name: string, flag = '--group'): string[] {
  const at = findByName(table.columns, name, flag, table.name);
  return table.rows.map((cells) => cellText(cells[at]).trim());
}
