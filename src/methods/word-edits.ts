import type { Edit, Range } from '../core/example.ts';
import type { Word } from '../core/language.ts';
import type { NumberOption } from '../core/options.ts';
import { disturbs } from '../core/ranges.ts';
import type { Reading } from '../core/reading.ts';

export const ALPHA: NumberOption = {
  default: 0.1,
  min: 0,
  max: 1,
  summary: 'The share of words to change; at least one changes.',
  search: [0.05, 0.1, 0.2],
};

export function editCount(alpha: number, { words }: Reading): number {
  // The small term mends products such as 0.29 × 100, which come out just under the whole number.
  return Math.max(1, Math.floor(alpha * words.length + 1e-9));
}

export function replacing({ start, end }: Range, text: string): Edit {
  return { field: 0, start, end, text };
}

export function inserting(position: number, text: string): Edit {
  return { field: 0, start: position, end: position, text };
}

/** The words that a method may change, move or delete. */
export function freeWords({ words, locked }: Reading): readonly Word[] {
  return locked.length === 0 ? words : words.filter(({ start, end }) => !disturbs(locked, start, end));
}

/** The starts of words before which something may go: not inside a locked stretch, nor inside a spaced token. */
export function freeGaps({ text, words, locked, pack }: Reading): number[] {
  return words
    .map(({ start }) => start)
    .filter((start) => !disturbs(locked, start, start) && (!pack.separator || /^\s?$/.test(text.charAt(start - 1))));
}

export interface Replaceable {
  word: Word;
  synonyms: readonly string[];
}

export function replaceableWords(reading: Reading): Replaceable[] {
  const { pack } = reading;
  return freeWords(reading)
    .filter((word) => !pack.isStopWord(word))
    .map((word) => ({ word, synonyms: pack.synonyms(word) }))
    .filter(({ synonyms }) => synonyms.length > 0);
}
