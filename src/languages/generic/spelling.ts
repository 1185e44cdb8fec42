import { matchCase } from '../match-case.ts';

export interface Spelling {
  /** The form that is looked up. It has the length of the text, so that offsets carry over. */
  fold(text: string): string;
  matchCase(replacement: string, original: string): string;
}

const lower = (text: string) => text.toLowerCase().replaceAll('’', "'").replaceAll('ё', 'е');

const COMMON: Spelling = { fold: (text) => lower(text.replaceAll('İ', 'i')), matchCase };

/** Dotted and dotless i are two letters, each with its own capital. */
const TURKIC: Spelling = {
  fold: (text) => COMMON.fold(text.replaceAll('I', 'ı')),
  matchCase: (replacement, original) =>
    matchCase(replacement.replaceAll('i', 'i\u0307'), original).replaceAll('I\u0307', 'İ').replaceAll('i\u0307', 'i'),
};

export function spellingOf(code: string): Spelling {
  return code === 'tr' || code === 'az' ? TURKIC : COMMON;
}
