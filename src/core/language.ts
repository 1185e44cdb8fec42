import type { Range } from './example.ts';

/** A word of a text. Spaces, punctuation and emoji are not words; `don't`, `check-in` and `3.5` are one word each. */
export interface Word extends Range {
  text: string;
}

/** One place where a text can be put differently, and stay a good sentence of the same meaning. */
export interface Rewording extends Range {
  /** `insert` is any change that only adds words, however it is spelled as a range. */
  kind: 'replace' | 'insert' | 'delete' | 'swap';
  /** Finished texts for the range, best first: inflected, cased and spaced, and none equal to what is there. */
  options: readonly string[];
  /** From 0 to 1: how surely the result reads well. Surer rewordings are drawn first. */
  confidence: number;
}

export type Slip = 'keyboard' | 'homophone' | 'look-alike';

/** What leaven knows about one language. `W` lets a pack carry its own notes from `words` to `rewordings`. */
export interface LanguagePack<W extends Word = Word> {
  /** ISO 639-1, or `und` when the language is unknown. */
  readonly code: string;
  /** What stands between two words. */
  readonly separator: '' | ' ';
  /** The marks that AEDA inserts. */
  readonly punctuation: readonly string[];
  /** Global patterns, run on every candidate row, so they must be quick and linear. Each match is one negator. */
  readonly negators: RegExp;
  readonly contrasts: RegExp;
  /** Numbers that are written in words, with their units. Digits are found for every language alike. */
  readonly numerals: RegExp;
  /** In order, and never overlapping. */
  words(text: string): W[];
  isStopWord(word: W): boolean;
  /** Synonyms with no regard to context, in the word's own form, case and script. */
  synonyms(word: W): readonly string[];
  /** Every safe rewording, in any order. They may overlap; the caller picks some that do not. */
  rewordings(text: string, words: readonly W[]): Rewording[];
  /** An aside, for an ordinary sentence that is left with no rewording at all. */
  lastResort?(text: string, words: readonly W[]): Rewording[];
  /** The ways in which one slip can spoil the word. */
  mistypings(word: W, slip: Slip): readonly string[];
}

export type PartOfSpeech = 'noun' | 'verb' | 'adjective' | 'adverb';

export interface SynonymGroup {
  /** Lemmas as the file spells them. One may hold spaces. A word alone marks a further sense of that word. */
  words: string[];
  partOfSpeech?: PartOfSpeech;
}

/** The user's own word lists. Plain data, so that it can travel to other threads. It may mix languages. */
export interface UserLexicon {
  /** Added to the built-in groups, and preferred to them. */
  synonyms: SynonymGroup[];
  /** False leaves out the built-in synonyms and phrases. */
  builtInSynonyms: boolean;
  /** Words that are never replaced. Where given, they stand in for the pack's own stop words. */
  stopWords: string[];
  /** Lines of a jieba dictionary. */
  dictionary: { word: string; frequency?: number; tag?: string }[];
}

export const NO_USER_LEXICON: UserLexicon = { synonyms: [], builtInSynonyms: true, stopWords: [], dictionary: [] };

/**
 * The language that each script stands for in one data set, such as `{ latin: 'fr', han: 'zh' }`. A further language
 * in the same script has a key such as `latin:es`. Plain data.
 */
export type LanguagePlan = Readonly<Record<string, string>>;

/** Gives each text its pack, so that a Chinese row in an English file is handled as Chinese. */
export type PackFor = (text: string) => LanguagePack;
