import { InputError } from '../../core/errors.ts';
import { cellText, isNumeric, quote } from '../cell.ts';
import type { Cells, ReadOptions } from '../table.ts';
import { isKnownName, textTier } from './column-names.ts';

const titleRowsAtMost = 20;
const rowsCompared = 500;

const filled = (row: string[]) => row.filter(Boolean).length;
const looksLikeName = (cell: string) =>
  cell.length <= 40 && cell.split(' ').length <= 4 && !/[.!。！]$|[，،]/.test(cell);

/** Whether values come back as classes do. */
export const repeats = (values: string[]) => values.length > 0 && new Set(values).size <= values.length * 0.6;

/** The commonest of some counts; the smaller on a tie, as a stray delimiter only ever adds. */
export function commonest(counts: readonly number[]): number {
  const tally = new Map<number, number>();
  for (const count of counts) tally.set(count, (tally.get(count) ?? 0) + 1);
  return [...tally].sort((a, b) => b[1] - a[1] || a[0] - b[0])[0]?.[0] ?? 0;
}

/** Whether a row holds names that we know or that flags gave, and not merely a class called "review" or "question". */
export function namesColumns(row: string[], options: ReadOptions = {}): boolean {
  const given = [options.textColumn, ...(options.labelColumn ?? [])];
  const known = row.filter((cell) => isKnownName(cell) || (!isNumeric(cell) && given.includes(cell)));
  return known.length >= 2 && known.some((cell) => given.includes(cell) || Number.isFinite(textTier(cell)));
}

type Verdict = 'header' | 'data' | 'unsure' | 'probably data';

function judge(first: string[], rest: string[][], options: ReadOptions): Verdict {
  const below = (at: number) => rest.map((row) => row[at] ?? '').filter(Boolean);
  if (first.some((cell, at) => cell && below(at).includes(cell))) return 'data';
  if (first.some((cell) => textTier(cell) === 0 || (cell === options.textColumn && !isNumeric(cell)))) return 'header';
  // pandas numbers the columns of a frame that has no names.
  if (first.length > 1 && first.every((cell, at) => cell === String(at))) return 'header';
  if (!first.every(looksLikeName) || first.some(isNumeric)) return 'data';
  if (first.some(isKnownName)) return 'header';
  const topsNumbers = (cell: string, at: number) => cell && below(at).length > 0 && below(at).every(isNumeric);
  if (first.some(topsNumbers)) return 'header';
  // With no column of repeating classes, nothing sets the first row apart from the others.
  return first.length > 2 || first.some((_, at) => repeats(below(at))) ? 'unsure' : 'probably data';
}

/**
 * The position of the header among rows that are not blank, or -1. Rows above it are titles.
 * `usual` says whether files of this format have a header as a rule.
 */
export function findHeader(rows: Cells[], usual: boolean, file: string, options: ReadOptions): number {
  if (options.header === false) return -1;
  const sample = rows.slice(0, rowsCompared).map((row) => row.map((cell) => cellText(cell).trim()));
  const top = sample.slice(0, titleRowsAtMost);
  const named = top.findIndex((row) => namesColumns(row, options));
  if (named === 0) return 0;
  const usualWidth = Math.min(2, commonest(sample.slice(1).map(filled)));
  const afterTitles = top.findIndex((row) => filled(row) >= usualWidth);
  if (named > 0 && judge(top[named]!, sample.slice(named + 1), options) !== 'data') return named;
  const at = Math.max(0, afterTitles);
  if (options.header) return at;
  const verdict = judge(sample[at]!, sample.slice(at + 1), options);
  // Single words above sentences are a header where one is to be expected.
  const hasSpace = (row: string[]) => row.some((cell) => cell.includes(' '));
  const wordsOverPhrases = sample.length > at + 1 && !hasSpace(sample[at]!) && sample.slice(at + 1).every(hasSpace);
  if (verdict === 'data' || (verdict === 'probably data' && !(usual && wordsOverPhrases))) {
    // A class with an empty text turns up again further down; a title does not.
    const [title, ...others] = sample.map((row) => row[0]!);
    if (at === 0 || sample[0]!.length === 1 || !title || others.includes(title) || !repeats(others)) return -1;
    const advice = 'Remove it, or pass --no-header to read it as data.';
    throw new InputError(`${quote(title)} looks like a title, but no header follows it. ${advice}`, { file });
  }
  if (verdict === 'header' || usual || sample[at]!.length > 2) return at;
  throw new InputError('the first row could be a header or data. Pass --header or --no-header.', { file });
}
