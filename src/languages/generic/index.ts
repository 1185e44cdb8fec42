import { createRequire } from 'node:module';
import type { LanguagePack, UserLexicon } from '../../core/language.ts';
import { createSlips } from '../slips.ts';
import { createAsides } from './asides.ts';
import { findRewordings } from './find-rewordings.ts';
import { findWords } from './find-words.ts';
import { jointsOf } from './joints.ts';
import { readLockedWords } from './locked-words.ts';
import { createPhraseBook, userOptions } from './phrase-book.ts';
import { spellingOf } from './spelling.ts';

const UNSPACED_LANGUAGES = ['ja', 'th', 'lo', 'km', 'my', 'bo'];
const ARABIC_MARKS = ['.', '؛', '؟', ':', '!', '،'];
const PUNCTUATION: Record<string, string[]> = {
  ja: ['。', '、', '？', '！'],
  fa: ARABIC_MARKS,
  ps: ARABIC_MARKS,
  ur: ['۔', ...ARABIC_MARKS.slice(1)],
};

function readStopWords(code: string): string[] {
  const lists: Record<string, string[]> = createRequire(import.meta.url)('stopwords-iso');
  return lists[code] ?? [];
}

/** The pack for any language that has none of its own. It inflects nothing, so it rewords only listed forms. */
export function createGenericPack(code: string, lexicon: UserLexicon): LanguagePack {
  const spaced = !UNSPACED_LANGUAGES.includes(code);
  const spelling = spellingOf(code);
  const { fold } = spelling;
  const book = createPhraseBook(code, lexicon, fold);
  const kept = new Set(lexicon.stopWords.map(fold));
  const lockedWords = readLockedWords(code, spaced);
  const { negators } = lockedWords;
  const knowledge = { book, spelling, kept, negators, joints: jointsOf(code), capitalNouns: code === 'de' };
  const slips = createSlips('generic');
  const separator = spaced ? ' ' : '';
  let commonWords: Set<string> | undefined;
  const isCommon = (key: string) => {
    commonWords ??= new Set(readStopWords(code).map(fold));
    return commonWords.has(key);
  };
  const asides = createAsides(code, separator, spelling, isCommon);

  return {
    code,
    separator,
    punctuation: PUNCTUATION[code] ?? ['.', ';', '?', ':', '!', ','],
    ...lockedWords,
    words: findWords,
    isStopWord: ({ text }) => (kept.size > 0 ? kept.has(fold(text)) : isCommon(fold(text))),
    synonyms({ text }) {
      const key = fold(text);
      const entry = book.get(key);
      if (!entry) return [];
      const anywhere = entry.builtIn.filter(({ opensClause, closesClause }) => !opensClause && !closesClause);
      const options = [...userOptions(entry, key, fold), ...anywhere.flatMap((expression) => expression.options)];
      const synonyms = options.filter((option) => !fold(option).split(' ').includes(key));
      return [...new Set(synonyms.map((option) => spelling.matchCase(option, text)))];
    },
    rewordings: (text, words) => findRewordings(text, words, knowledge),
    lastResort: (text, words) => (lexicon.builtInSynonyms ? asides(text, words) : []),
    mistypings: (word, slip) => slips(word.text, slip),
  };
}
