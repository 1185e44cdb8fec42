import { diffArrays } from 'diff';
import type { Range } from '../../core/example.ts';
import { editBetween } from '../../methods/edit-between.ts';

const UNSPACED = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]`;
const TOKEN = new RegExp(
  String.raw`(${UNSPACED}{1,200})|(?:(?!${UNSPACED})[\p{L}\p{N}\p{M}\u200c\u200d])+|\s+|\p{RI}{2}|.(?:[\p{M}\p{EMod}]|\u200d.)*`,
  'gsu',
);
const WORDS = new Intl.Segmenter('und', { granularity: 'word' });
/** Two texts that have little in common take long to align, and the result would be noise. */
const MOST_MILLISECONDS = 300;

/** Whole words, so that no mark breaks the joining of Arabic letters. */
function tokenize(text: string): string[] {
  return [...text.matchAll(TOKEN)].flatMap(([token, unspaced]) =>
    unspaced ? Array.from(WORDS.segment(unspaced), ({ segment }) => segment) : [token],
  );
}

/** Changes with only a space between them read as one. */
function add(ranges: Range[], text: string, start: number, end: number): void {
  const last = ranges.at(-1);
  if (last && start - last.end <= 1 && text.slice(last.end, start).trim() === '') last.end = end;
  else if (end > start) ranges.push({ start, end });
}

/** What went from one text and what came into the other. Unlike a row's own edits, this spans stages and corrections. */
export function markChanges(before: string, after: string): { went: Range[]; came: Range[] } {
  const [went, came]: [Range[], Range[]] = [[], []];
  const parts = diffArrays(tokenize(before), tokenize(after), { timeout: MOST_MILLISECONDS });
  if (!parts) {
    const { start, end, text } = editBetween(before, after);
    add(went, before, start, end);
    add(came, after, start, start + text.length);
  }
  let [left, right] = [0, 0];
  for (const { value, added, removed } of parts ?? []) {
    const { length } = value.join('');
    if (removed) add(went, before, left, left + length);
    if (added) add(came, after, right, right + length);
    if (!added) left += length;
    if (!removed) right += length;
  }
  return { went, came };
}
