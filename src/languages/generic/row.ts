import type { Word } from '../../core/language.ts';
import { disturbs, matchRanges } from '../../core/ranges.ts';

export interface Row {
  text: string;
  folded: string;
  words: readonly Word[];
  /** For each word, whether its clause holds a negator. Found when first needed. */
  negated?: boolean[];
}

export const SENTENCE_BREAK = /[.!?¿¡:…\n。！？]/;
export const CLAUSE_BREAK = /[.!?¿¡:…\n。！？,;()、，]/;

/** Whether the gap before word `at` holds a break. Both ends of the row are breaks. */
export function breaksBefore({ text, words }: Row, at: number, marks: RegExp): boolean {
  return at === 0 || at === words.length || marks.test(text.slice(words[at - 1]!.end, words[at]!.start));
}

export function isNegated(row: Row, at: number, negators: RegExp): boolean {
  if (!row.negated) {
    const { words } = row;
    const found = matchRanges(negators, row.text);
    row.negated = words.map(() => false);
    for (let first = 0, next = 1; found.length > 0 && next <= words.length; next++) {
      if (!breaksBefore(row, next, CLAUSE_BREAK)) continue;
      row.negated.fill(disturbs(found, words[first]!.start, words[next - 1]!.end), first, next);
      first = next;
    }
  }
  return row.negated[at]!;
}
