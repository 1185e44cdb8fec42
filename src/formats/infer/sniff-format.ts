import { isNumeric } from '../cell.ts';
import type { Format } from '../format.ts';
import type { ReadOptions } from '../table.ts';
import { type DelimiterGuess, findDelimiter } from './find-delimiter.ts';

/** Sentences can have one comma each by chance, but not the same few words always on one side of it. */
function hasClassColumn({ rows }: DelimiterGuess): boolean {
  return [0, -1].some((side) => {
    const values = rows.slice(1).map((row) => row.at(side)!);
    return values.length > 1 && (values.every(isNumeric) || new Set(values).size * 2 <= values.length);
  });
}

/** The format of a text whose name does not state one. */
export function sniffFormat(text: string, options: ReadOptions): Format {
  const start = text.slice(0, 65_536).trimStart();
  if (/^\{\s*"/.test(start))
    return /^.*\}[ \t]*(?:[\r\n]|$)/.test(start) || (start.length > 60_000 && !start.includes('\n')) ? 'jsonl' : 'json';
  if (/^\[\s*(?:[{"\]]|\[\s*["\d])/.test(start)) return 'json';
  if (/(?<!\S)__label__/.test(start)) return 'fasttext';
  if (options.delimiter !== undefined || /^"?sep=/i.test(start)) return 'csv';
  const guess = findDelimiter(text, options);
  if (guess?.delimiter === '\t') return 'tsv';
  return guess && (guess.named || (guess.evenness >= 0.9 && hasClassColumn(guess))) ? 'csv' : 'lines';
}
