import { previewFields } from '../readers/split-fields.ts';
import type { ReadOptions } from '../table.ts';
import { textTier } from './column-names.ts';
import { commonest, namesColumns } from './find-header.ts';

export interface DelimiterGuess {
  delimiter: string;
  /** The share of the first rows that it cuts into the same number of fields, two or more. */
  evenness: number;
  /** Whether it reveals a header with names that we know. */
  named: boolean;
  rows: string[][];
}

/**
 * The delimiter that makes a table of a text, if any does. Commas abound in the texts themselves,
 * so a general sniffer picks them wrongly; a header with known names is far better evidence.
 */
export function findDelimiter(text: string, options: ReadOptions): DelimiterGuess | undefined {
  let best: DelimiterGuess | undefined;
  for (const delimiter of ['\t', ',', ';', '|']) {
    if (!text.slice(0, 65_536).includes(delimiter)) continue;
    const rows = previewFields(text, delimiter);
    if (rows.slice(0, 20).some((row) => namesColumns(row, options)))
      return { delimiter, evenness: 1, named: true, rows };
    const width = commonest(rows.map((row) => row.length).filter((length) => length > 1));
    // Texts seldom hold a tab, so any line with one speaks for it.
    const fits = (row: string[]) => (delimiter === '\t' ? row.length > 1 : row.length === width);
    const evenness = rows.filter(fits).length / rows.length;
    const loneHeader = rows[0]?.length === 1 && textTier(rows[0][0]!) === 0;
    if (!loneHeader && evenness >= 0.5 && evenness > (best?.evenness ?? 0)) {
      best = { delimiter, evenness, named: false, rows };
    }
  }
  return best;
}
