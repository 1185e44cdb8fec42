import { InputError } from '../../core/errors.ts';
import { textTier } from '../infer/column-names.ts';
import type { Grid, ReadOptions } from '../table.ts';
import { newlineOf, splitLines } from './split-lines.ts';

/** One text a line. */
export function readPlainLines(text: string, file: string, options: ReadOptions): Grid {
  const { texts, lines } = splitLines(text, file);
  const hasHeader = options.header ?? textTier(texts[0] ?? '') === 0;
  const header = hasHeader ? texts.splice(0, 1) : undefined;
  if (hasHeader) lines.shift();
  const style = { newline: newlineOf(text) };
  return { format: 'lines', header, width: 1, rows: texts.map((line) => [line]), lines, style, notes: [] };
}

export const labelPrefix = '__label__';

/** fastText takes any word that starts with `__label__` as a label, wherever it stands. */
export function readFastText(text: string, file: string): Grid {
  const { texts, lines } = splitLines(text, file);
  const parsed = texts.map((line) => {
    const labels: string[] = [];
    const rest = line.replace(/(?<!\S)__label__(\S*)\s*/g, (_, label: string) => {
      labels.push(label);
      return '';
    });
    return { labels, text: labels.length > 0 && !line.startsWith(labelPrefix) ? rest.trim() : rest };
  });
  if (parsed.length > 0 && parsed.every(({ labels }) => labels.length === 0)) {
    throw new InputError(`no line has a ${labelPrefix}, so this is not fastText. Pass another --format.`, { file });
  }
  const lists = parsed.some(({ labels }) => labels.length > 1);
  const rows = parsed.map(({ labels, text }) => [lists ? labels : labels[0], text]);
  const header = [lists ? 'labels' : 'label', 'text'];
  const style = { newline: newlineOf(text) };
  return { format: 'fasttext', header, width: 2, rows, lines, verbatim: texts, style, notes: [] };
}
