import { isNumeric } from '../cell.ts';
import { previewFields } from '../readers/split-fields.ts';
import type { ReadOptions } from '../table.ts';
import { textTier } from './column-names.ts';
import { commonest, namesColumns, repeats } from './find-header.ts';

export interface DelimiterGuess {
  delimiter: string;
  /** Whether the evidence is enough even where nothing else says that the file is a table. */
  sure: boolean;
}

/** Sentences can have one comma each by chance, but not the same few words always on one side of it. */
function hasClassColumn(rows: string[][]): boolean {
  return [0, -1].some((side) => {
    const values = rows.slice(1).map((row) => row.at(side)!);
    return values.length > 1 && (values.every(isNumeric) || repeats(values));
  });
}

/**
 * The delimiter that makes a table of a text, if any does. Commas abound in the texts themselves,
 * so a general sniffer picks them wrongly; a header with known names is far better evidence.
 */
export function findDelimiter(text: string, options: ReadOptions): DelimiterGuess | undefined {
  let best: DelimiterGuess | undefined;
  let bestEvenness = 0;
  for (const delimiter of ['\t', ',', ';', '|']) {
    const rows = previewFields(text, delimiter);
    if (rows.slice(0, 20).some((row) => namesColumns(row, options))) return { delimiter, sure: true };
    const width = commonest(rows.map((row) => row.length).filter((length) => length > 1));
    // Texts seldom hold a tab, so any line with one speaks for it.
    const fits = (row: string[]) => (delimiter === '\t' ? row.length > 1 : row.length === width);
    const evenness = rows.filter(fits).length / rows.length;
    const loneHeader = rows[0]?.length === 1 && textTier(rows[0][0]!) === 0;
    if (loneHeader || !(evenness >= 0.5) || evenness <= bestEvenness) continue;
    const sure = delimiter === '\t' || (evenness >= 0.9 && hasClassColumn(rows));
    if (best?.sure && !sure) continue;
    best = { delimiter, sure };
    bestEvenness = evenness;
  }
  return best;
}
