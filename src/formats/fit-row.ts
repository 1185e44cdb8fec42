import { InputError } from '../core/errors.ts';
import { isBlank, quote } from './cell.ts';
import type { Cells, Grid } from './table.ts';

/** Mends a row with too few or too many fields where only one reading is possible. */
export function fitRow(cells: Cells, { width, style }: Grid, textAt: number, lastNeeded: number): Cells {
  const { delimiter = ',' } = style;
  const mark = delimiter === '\t' ? 'tab' : quote(delimiter);
  if (cells.length < width) {
    if (cells.length > lastNeeded) return Array.from({ length: width }, (_, at) => cells[at] ?? '');
    const problem = cells.length === 1 ? `has no ${mark}` : `has ${cells.length} fields, not ${width}`;
    throw new InputError(`this row ${problem}. Mend it, or pass --format or --delimiter if the file was misread.`);
  }
  if (textAt === width - 1 && (delimiter === '\t' || width === 1)) {
    return [...cells.slice(0, textAt), cells.slice(textAt).join(delimiter)];
  }
  if (cells.slice(width).every(isBlank)) return cells.slice(0, width);
  const advice = `Put double quotes round a text that holds a ${mark}, or pass --delimiter.`;
  throw new InputError(`this row has ${cells.length} fields, not ${width}. ${advice}`);
}
