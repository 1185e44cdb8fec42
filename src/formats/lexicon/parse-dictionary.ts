import type { UserLexicon } from '../../core/language.ts';
import type { Line } from './read-lines.ts';

/** The entries of a jieba dictionary: a word, which may hold spaces, then perhaps a frequency, then perhaps a tag. */
export function parseDictionary(lines: readonly Line[]): UserLexicon['dictionary'] {
  return lines.map(({ text }) => {
    const fields = text.split(/\s+/);
    const takeLast = (pattern: RegExp) =>
      fields.length > 1 && pattern.test(fields.at(-1)!) ? fields.pop() : undefined;
    const tag = takeLast(/^[a-z]+$/);
    const frequency = takeLast(/^\d+$/);
    return { word: fields.join(' '), ...(frequency && { frequency: Number(frequency) }), ...(tag && { tag }) };
  });
}
