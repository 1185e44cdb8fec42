import type { LanguagePack, UserLexicon } from '../../core/language.ts';

export function createArabicPack(_lexicon: UserLexicon): LanguagePack {
  return {
    code: 'ar',
    separator: ' ',
    punctuation: ['.', '؛', '؟', ':', '!', '،'],
    negators: /(?<![\p{L}\p{M}])[وف]?(?:لا|لم|لن|ليس|ليست|ما|مش|مو)(?![\p{L}\p{M}])/gu,
    contrasts: /(?<![\p{L}\p{M}])و?(?:لكن\p{L}*|بس)(?![\p{L}\p{M}])/gu,
    numerals: /(?<![\p{L}\p{M}])(?:ألف|مليون|مليار)(?![\p{L}\p{M}])/gu,
    words: (text) =>
      [...text.matchAll(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu)].map(({ 0: word, index }) => ({
        text: word,
        start: index,
        end: index + word.length,
      })),
    isStopWord: () => false,
    synonyms: () => [],
    rewordings: () => [],
    mistypings: () => [],
  };
}
