import type { Range } from './example.ts';
import type { LanguagePack, Word } from './language.ts';

/** What is worked out once about a text, for all the methods and guards that handle it. */
export interface Reading {
  text: string;
  pack: LanguagePack;
  words: readonly Word[];
  /** What no edit may change or split. Sorted and separate. */
  locked: readonly Range[];
  negators: number;
  /** Each negator with the word that it bears on. */
  bonds: readonly string[];
  contrasts: number;
  /** Numbers, addresses, tags, code and emoji, in order. */
  literals: readonly string[];
  /** Names, protected phrases and whole tokens such as mail addresses, in order. */
  verbatim: readonly string[];
}
