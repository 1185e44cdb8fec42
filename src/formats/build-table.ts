import { InputError } from '../core/errors.ts';
import type { Example, Task } from '../core/example.ts';
import { cellText, isBlank, quote } from './cell.ts';
import { isPlainObject } from './exact-json.ts';
import { fitRow } from './fit-row.ts';
import { chooseColumns } from './infer/choose-columns.ts';
import { labelReader } from './infer/label-reader.ts';
import { checkShape, limits, overLimit } from './limits.ts';
import { remarks } from './remarks.ts';
import type { Grid, ReadOptions, Table } from './table.ts';

const noSpans: Example['spans'] = [];

function readTextCell(cell: unknown): string {
  if (Array.isArray(cell) || isPlainObject(cell)) {
    throw new InputError('the text is a list or an object. Choose a column of strings with --text-column.');
  }
  const text = cellText(cell);
  if (text.length > limits.rowLength) throw overLimit('rowLength');
  return text;
}

function nameColumns(width: number, textAt: number, labelsAt: number[]): string[] {
  const names = Array.from({ length: width }, (_, at) => (at === textAt ? 'text' : `column_${at + 1}`));
  if (labelsAt.length === 1) names[labelsAt[0]!] = 'label';
  return names;
}

/** Gives a grid's columns their meaning, and checks each row. */
export function buildTable(grid: Grid, file: string, options: ReadOptions, encoding?: string): Table {
  const { format, rows, style, verbatim, notes } = grid;
  if (rows.length === 0) throw new InputError('there are no rows of data.', { file });
  checkShape(rows.length, grid.width, file);
  const { textAt, labelsAt } = chooseColumns(grid, file, options);
  const columns = grid.header ?? nameColumns(grid.width, textAt, labelsAt);
  const labels = labelReader(rows, columns, labelsAt, options);
  const lastNeeded = Math.max(textAt, ...labelsAt);

  const examples: Example[] = [];
  let several = false;
  let none = 0;
  try {
    for (let at = 0; at < rows.length; at++) {
      if (style.delimiter && rows[at]!.length !== grid.width) {
        rows[at] = fitRow(rows[at]!, grid, textAt, lastNeeded);
        if (verbatim) verbatim[at] = undefined;
      }
      const found = labels.read(rows[at]!);
      if (found.length > 1 && options.task === 'single-label') {
        throw new InputError(`this row has ${found.length} labels, but --task is single-label.`);
      }
      several ||= found.length > 1;
      if (found.length === 0) none++;
      examples.push({ id: String(at + 1), texts: [readTextCell(rows[at]![textAt])], labels: found, spans: noSpans });
    }
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const line = grid.lines?.[examples.length];
    throw new InputError(error.message, line ? { file, line } : { file: `${file}, row ${examples.length + 1}` });
  }

  // In lists and in columns of 0 and 1, a row with no label means "none of these", not a gap.
  const noneIsAnswer = none > 0 && (labels.lists || labelsAt.length > 1);
  const inferred: Task = none === rows.length ? 'unlabelled' : several || noneIsAnswer ? 'multi-label' : 'single-label';
  if (inferred === 'unlabelled' && options.task && options.task !== 'unlabelled') {
    throw new InputError(`--task is ${options.task}, but no labels were found. Use --label-column.`, { file });
  }
  if (examples.every(({ texts }) => isBlank(texts[0]))) {
    throw new InputError(`${quote(columns[textAt]!)} is empty in every row. Choose a --text-column.`, { file });
  }
  if (labels.note) notes.push(labels.note);
  notes.push(...remarks(examples, columns, labelsAt, options));
  const layout = {
    format,
    ...(encoding && { encoding }),
    ...(format === 'csv' && { delimiter: style.delimiter ?? ',' }),
    ...(style.sheet && { sheet: style.sheet }),
    textColumns: [columns[textAt]!],
    labelColumns: labelsAt.map((at) => columns[at]!),
    notes,
  };
  const task = options.task ?? inferred;
  const hasHeader = grid.header !== undefined;
  return { name: file, examples, task, layout, format, columns, hasHeader, textAt, labelsAt, rows, verbatim, style };
}
