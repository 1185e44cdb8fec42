import type { SynonymGroup, UserLexicon } from '../../core/language.ts';
import { readDataLines } from '../data-file.ts';
import { dominantScript } from '../dominant-script.ts';
import { UNSPACED } from './find-words.ts';
import { type Expression, parseExpressions } from './parse-expressions.ts';

export const LANGUAGES_WITH_EXPRESSIONS = ['de', 'es', 'fr', 'id', 'it', 'ja', 'pt', 'ru', 'tr'];

export interface Entry {
  /** The user's groups that hold the phrase. */
  groups: SynonymGroup[];
  builtIn: Expression[];
}

/** By folded phrase. The opening words of a longer phrase have an entry too, which may be empty. */
export type PhraseBook = ReadonlyMap<string, Entry>;

export function createPhraseBook(code: string, lexicon: UserLexicon, fold: (text: string) => string): PhraseBook {
  const book = new Map<string, Entry>();
  const entryOf = (key: string) => {
    if (!book.has(key)) book.set(key, { groups: [], builtIn: [] });
    return book.get(key)!;
  };
  const add = (phrase: string) => {
    const key = fold(phrase);
    const unspaced = UNSPACED.test(key);
    for (let at = 1; at < key.length; at++)
      if (unspaced || key[at] === ' ' || key[at] === ',') entryOf(key.slice(0, at));
    return entryOf(key);
  };
  for (const group of lexicon.synonyms) for (const word of group.words) add(word).groups.push(group);
  if (lexicon.builtInSynonyms && LANGUAGES_WITH_EXPRESSIONS.includes(code)) {
    for (const expression of parseExpressions(readDataLines(`generic/expressions/${code}.txt`))) {
      add(expression.phrase).builtIn.push(expression);
    }
  }
  return book;
}

const writingOf = (phrase: string) => (UNSPACED.test(phrase) ? 'unspaced' : dominantScript(phrase));

/** The user's synonyms of a folded phrase. A group may mix languages, so those in another script are left out. */
export function userOptions({ groups }: Entry, key: string, fold: (text: string) => string): string[] {
  if (groups.length === 0) return [];
  const writing = writingOf(key);
  const words = new Set(groups.flatMap((group) => group.words));
  return [...words].filter((word) => fold(word) !== key && writingOf(word) === writing);
}
