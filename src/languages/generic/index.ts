import type { LanguagePack, UserLexicon } from '../../core/language.ts';

export function createGenericPack(code: string, lexicon: UserLexicon): LanguagePack {
  return {
    code,
    separator: ' ',
    punctuation: ['.', ';', '?', ':', '!', ','],
    negators: /(?!)/g,
    contrasts: /(?!)/g,
    numerals: /(?!)/g,
    words: (text) =>
      [...text.matchAll(/[\p{L}\p{M}\p{N}]+/gu)].map((m) => ({
        text: m[0],
        start: m.index,
        end: m.index + m[0].length,
      })),
    isStopWord: (word) => lexicon.stopWords.includes(word.text),
    synonyms: () => [],
    rewordings: () => [],
    mistypings: () => [],
  };
}
