import type { OutputRow } from '../../core/dataset.ts';
import { cellText } from '../cell.ts';
import { stringifyExact } from '../exact-json.ts';
import { distinctNames, type Output } from '../plan-output.ts';
import { labelPrefix } from '../readers/read-lines.ts';
import type { TextWriter } from './in-chunks.ts';

const inLines = (newline: string, row: TextWriter['row'], head = ''): TextWriter => ({
  head,
  row: (one) => row(one) + newline,
  between: '',
  tail: '',
});

/** Spells the cells that an original shares with its new rows only once. `spell` includes any delimiter. */
function spellRows(output: Output, spell: (cell: unknown, at: number) => string): TextWriter['row'] {
  const { table, columns, varying } = output;
  const holes = varying.map((at, slot) => ({ at, slot })).sort((a, b) => a.at - b.at);
  let source = -1;
  let shared: string[] = [];
  return (row) => {
    if (row.source !== source) {
      source = row.source;
      shared = [''];
      for (let at = 0; at < columns.length; at++) {
        if (varying.includes(at)) shared.push('');
        else shared[shared.length - 1] += spell(table.rows[source]![at], at);
      }
    }
    const cells = output.varyingCells(row);
    let line = shared[0]!;
    for (let i = 0; i < holes.length; i++) line += spell(cells[holes[i]!.slot], holes[i]!.at) + shared[i + 1];
    return line;
  };
}

/** An original as its file spelled it, unless provenance replaces some of its cells. */
function verbatimOf({ table, provenance, columns }: Output): (row: OutputRow) => string | undefined {
  const usable = !provenance || columns.length === table.columns.length + 2;
  return (row) => (usable && !row.texts ? table.verbatim?.[row.source] : undefined);
}

export function jsonWriter(output: Output, format: 'json' | 'jsonl'): TextWriter {
  const { table, provenance } = output;
  const keys = distinctNames(output.columns).map((name) => `${JSON.stringify(name)}:`);
  // A key that every row has goes without a comma; the text is such a key on new rows, but may not come first.
  const members = spellRows(output, (cell, at) => (cell === undefined ? '' : `,${keys[at]}${stringifyExact(cell)}`));
  const verbatim = table.format === 'jsonl' ? verbatimOf(output) : () => undefined;
  const row = (one: OutputRow) => {
    const line = verbatim(one);
    if (line === undefined || (provenance && !line.includes(':'))) return `{${members(one).slice(1)}}`;
    return provenance ? `${line.trimEnd().slice(0, -1)},"aug_source":null,"aug_method":null}` : line;
  };
  if (format === 'jsonl') return inLines(table.format === format ? (table.style.newline ?? '\n') : '\n', row);
  const [before, after] = table.style.wrapper ?? ['', ''];
  return { head: `${before}[\n`, row, between: ',\n', tail: `\n]${after}\n` };
}

export function delimitedWriter(output: Output, format: 'csv' | 'tsv'): TextWriter {
  const { table, provenance, columns } = output;
  const { style } = table;
  const same = style.delimiter !== undefined && (style.delimiter === '\t') === (format === 'tsv');
  const delimiter = same ? style.delimiter! : format === 'csv' ? ',' : '\t';
  const newline = same ? style.newline! : '\n';
  // A file that had no quoting gets none, unless a tab in a text would then shift the columns after it.
  const shifts = () => table.examples.some(({ texts }) => texts[0]!.includes('\t'));
  const unquoted = same && !style.quoted && !(provenance && shifts());
  const field = (text: string) => {
    if (unquoted) return oneLine(table.textAt === columns.length - 1 ? text : text.replaceAll('\t', ' '));
    return /["\r\n]/.test(text) || text.includes(delimiter) ? `"${text.replaceAll('"', '""')}"` : text;
  };
  const fields = spellRows(output, (cell, at) => (at === 0 ? '' : delimiter) + field(cellText(cell)));
  const verbatim = same && unquoted !== style.quoted ? verbatimOf(output) : () => undefined;
  const row = (one: OutputRow) => {
    const line = verbatim(one);
    return line === undefined ? fields(one) : provenance ? line + delimiter + delimiter : line;
  };
  if (same && !table.hasHeader && !provenance) return inLines(newline, row);
  const mark = format === 'csv' && same && style.byteOrderMark ? '\ufeff' : '';
  return inLines(newline, row, mark + columns.map(field).join(delimiter) + newline);
}

/** Originals with line breaks are refused beforehand; this catches one that a method put in. */
const oneLine = (text: string) => (text.includes('\n') ? text.replace(/\r?\n/g, ' ') : text);

/** The formats that hold only a text and its labels. */
export function lineWriter({ table }: Output, format: 'label-tab' | 'fasttext' | 'lines'): TextWriter {
  const same = table.format === format;
  const prefix = (source: number) => {
    const { labels } = table.examples[source]!;
    if (format === 'lines') return '';
    if (format === 'fasttext') return labels.map((label) => `${labelPrefix}${label} `).join('');
    if (same && table.labelsAt.length === 1) return `${cellText(table.rows[source]![table.labelsAt[0]!])}\t`;
    return `${table.task === 'multi-label' ? JSON.stringify(labels) : (labels[0] ?? '')}\t`;
  };
  const row = ({ source, texts }: OutputRow) =>
    (format === 'fasttext' && same && !texts ? table.verbatim?.[source] : undefined) ??
    prefix(source) + oneLine((texts ?? table.examples[source]!.texts)[0]!);
  const newline = same ? table.style.newline! : '\n';
  return inLines(newline, row, same && format === 'lines' && table.hasHeader ? table.columns[0] + newline : '');
}
