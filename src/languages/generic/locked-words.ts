import type { LanguagePack } from '../../core/language.ts';
import { readDataLines } from '../data-file.ts';

/** The letters and marks of the spaced scripts. Plain ranges match several times as fast as `\p{L}`. */
const LETTER = '[a-zÀ-ÖØ-öø-\u05bd\u05d0-\u05ea\u0620-\u065f\u066e-\u06d3\u0900-\u0963\u0970-\u1fff\uac00-\ud7a3]';

/** The patterns for a language's negators, contrast words and number words. They match nothing if it has no table. */
export function readLockedWords(
  code: string,
  spaced: boolean,
): Pick<LanguagePack, 'negators' | 'contrasts' | 'numerals'> {
  const lines = readDataLines('generic/locked-words.txt');
  const patternOf = (kind: string) => {
    const heading = `${code} ${kind} `;
    const entries = lines.find((line) => line.startsWith(heading))?.slice(heading.length) ?? '(?!)';
    const source = entries
      .replaceAll(' ', '|')
      .replaceAll('_', ' ')
      .replaceAll("'", "['’]")
      .replaceAll('*', `${LETTER}*`);
    return new RegExp(spaced ? `(?<!${LETTER})(?:${source})(?!${LETTER})` : source, 'gi');
  };
  return { negators: patternOf('negators'), contrasts: patternOf('contrasts'), numerals: patternOf('numerals') };
}
