import { InputError } from '../../core/errors.ts';
import { cellText, isBlank } from '../cell.ts';
import { commonest, findHeader } from '../infer/find-header.ts';
import type { Cells, Grid, ReadOptions } from '../table.ts';

type Rows = Pick<Grid, 'rows' | 'verbatim'> & { lines: number[] };

const count = (n: number, noun: string) => `${n} ${noun}${n === 1 ? '' : 's'}`;

/** Parts the rows of a sheet or a delimited file, none of them blank, into titles, header and data. */
export function takeHeader(
  all: Rows,
  usual: boolean,
  file: string,
  options: ReadOptions,
): Omit<Grid, 'format' | 'style'> {
  const at = all.rows.length === 0 ? -1 : findHeader(all.rows, usual, file, options);
  if (at < 0) {
    // Lines that lack the delimiter are the ones at fault, even where they are half of a small file.
    const widths = all.rows.slice(0, 1000).map((cells) => cells.length);
    const split = widths.filter((width) => width > 1);
    const notes = usual && options.header === undefined ? ['The first row was read as data; --header overrides.'] : [];
    return { ...all, width: commonest(split.length * 2 >= widths.length ? split : widths), notes };
  }
  const header = all.rows[at]!.map(cellText);
  const repeatsHeader = (cells: Cells) => header.length > 1 && header.every((name, i) => name === cells[i]);
  const keep = all.rows.map((cells, i) => i > at && !repeatsHeader(cells));
  const kept = <T>(items: T[]) => items.filter((_, i) => keep[i]);
  const rows = kept(all.rows);

  const notes: string[] = [];
  if (at > 0) notes.push(`Skipped ${count(at, 'row')} above the header on line ${all.lines[at]}.`);
  const repeated = all.rows.length - at - 1 - rows.length;
  if (repeated > 0) notes.push(`Skipped ${count(repeated, 'repeat')} of the header.`);
  // R leaves its row names out of the header, which would shift every column by one.
  const overflows = (cells: Cells) => !cells.slice(header.length).every(isBlank);
  if (header.length > 1 && rows.length > 2 && rows.every(overflows)) {
    const problem = 'every row has more fields than this header. Name each column, or pass --delimiter.';
    throw new InputError(problem, { file, line: all.lines[at] });
  }
  // A spreadsheet saves columns that were once used as empty ones.
  const isUnused = (column: number) => isBlank(header[column]) && rows.every((cells) => isBlank(cells[column]));
  const fullWidth = header.length;
  while (header.length > 1 && isUnused(header.length - 1)) header.pop();
  if (header.length < fullWidth) for (const cells of rows) cells.length = Math.min(cells.length, header.length);
  const verbatim = header.length === fullWidth ? all.verbatim && kept(all.verbatim) : undefined;
  return { header, width: header.length, rows, lines: kept(all.lines), verbatim, notes };
}
