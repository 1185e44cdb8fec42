import type { TextFormat } from '../format.ts';
import type { ReadOptions } from '../table.ts';
import { findDelimiter } from './find-delimiter.ts';
import { repeats } from './find-header.ts';

/** The format of a text whose name does not state one. The JSON reader tells JSON from JSON Lines itself. */
export function sniffFormat(text: string, options: ReadOptions): TextFormat {
  const start = text.slice(0, 65_536).trimStart();
  if (/^(?:\{\s*"|\[\s*[{[])/.test(start) || /^\[\s*"[^\t]*$/.test(start.slice(0, 200))) return 'json';
  if (/(?<!\S)__label__/.test(start)) return 'fasttext';
  if (options.delimiter !== undefined || /^"?sep=/i.test(start)) return 'csv';
  const guess = findDelimiter(text, options);
  if (guess?.sure) return guess.delimiter === '\t' ? 'tsv' : 'csv';
  // Where an editor has turned tabs into spaces, the reader names the line, and no label is edited as text.
  const firstWords = start.split('\n', 60).flatMap((line) => line.match(/^\S+/) ?? []);
  return firstWords.every((word) => /^-?\d{1,3}$/.test(word)) && repeats(firstWords) ? 'label-tab' : 'lines';
}
