import { cellText } from '../formats/cell.ts';
import type { Cells, Table } from '../formats/table.ts';

/** Several labels in one cell, joined as a row that has two or more joins them, brackets and quotes included. */
function joinLike({ examples, rows }: Table, at: number, labels: readonly string[], separator = '|'): string {
  const row = examples.findIndex((example) => example.labels.length > 1);
  const model = cellText(rows[row < 0 ? examples.findIndex((example) => example.labels.length > 0) : row]![at]).trim();
  if (/^\[.*\]$/s.test(model)) {
    const isPlain = labels.every((label) => !/['\\]/.test(label));
    if (model[1] === "'" && isPlain) return `[${labels.map((label) => `'${label}'`).join(', ')}]`;
    return /^\[\s*\d/.test(model) ? `[${labels.join(', ')}]` : JSON.stringify(labels);
  }
  if (row < 0) return labels.join(separator);
  const [first, second] = examples[row]!.labels as [string, string];
  const end = model.indexOf(first) + first.length;
  const between = model.slice(end, model.indexOf(second, end));
  return labels.join(/^\s*\S\s*$|^\s+$/u.test(between) ? between : separator);
}

/**
 * Returns a function that writes other labels into a row's cells, spelled and typed as the table has them elsewhere.
 * Every label must occur in the table.
 */
export function spellLabels(table: Table, separator?: string): (cells: Cells, labels: readonly string[]) => void {
  const { examples, rows, columns, labelsAt } = table;
  const keyOf = (labels: readonly string[]) => JSON.stringify(labels.toSorted());
  const rowWithAll = new Map<string, number>();
  const rowWith = new Map<string, number>();
  examples.forEach(({ labels }, row) => {
    rowWithAll.set(keyOf(labels), row);
    for (const label of labels) rowWith.set(label, row);
  });

  function flag(at: number, labels: readonly string[]): unknown {
    const label = columns[at]!.trim();
    if (labels.includes(label)) return rows[rowWith.get(label)!]![at];
    const row = examples.findIndex((example) => !example.labels.includes(label));
    if (row >= 0) return rows[row]![at];
    const set = rows[0]![at];
    return typeof set === 'boolean' ? false : typeof set === 'bigint' ? 0n : typeof set === 'string' ? '0' : 0;
  }

  function list(at: number, labels: readonly string[]): unknown {
    if (!rows.some((cells) => Array.isArray(cells[at]))) return joinLike(table, at, labels, separator);
    const typed = (label: string) => [rows[rowWith.get(label)!]![at]].flat().find((item) => cellText(item) === label);
    return labels.map((label) => typed(label) ?? label);
  }

  return (cells, labels) => {
    const same = rowWithAll.get(keyOf(labels));
    for (const at of labelsAt) {
      cells[at] = same !== undefined ? rows[same]![at] : labelsAt.length > 1 ? flag(at, labels) : list(at, labels);
    }
  };
}
