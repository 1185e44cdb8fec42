import { InputError, type Place } from '../core/errors.ts';

/** Bounds on what is read. Each lies far above real use, so that a damaged or hostile file is refused at once. */
export const limits = {
  /** Also once unpacked. A JavaScript string holds no more than 512 MiB. */
  fileBytes: 500_000_000,
  rowLength: 1_000_000,
  nesting: 100,
  columns: 16_384,
  rows: 5_000_000,
  /** Rows times columns, which a small sparse file could otherwise blow up. */
  cells: 50_000_000,
} as const;

const units: Record<keyof typeof limits, string> = {
  fileBytes: 'bytes in a file, once unpacked',
  rowLength: 'characters in a row',
  nesting: 'levels of nesting in a row',
  columns: 'columns',
  rows: 'rows',
  cells: 'cells',
};

export function overLimit(limit: keyof typeof limits, place?: Place): InputError {
  return new InputError(`this is over the limit of ${limits[limit].toLocaleString('en')} ${units[limit]}.`, place);
}

export function checkShape(rows: number, columns: number, file: string): void {
  if (rows > limits.rows) throw overLimit('rows', { file });
  if (columns > limits.columns) throw overLimit('columns', { file });
  if (rows * columns > limits.cells) throw overLimit('cells', { file });
}
