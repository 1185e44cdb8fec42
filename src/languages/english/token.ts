import type { Word } from '../../core/language.ts';
import type { Register } from './row-style.ts';
import type { Patterns } from './rulebook.ts';

/** What is known of one spelling, whatever its sentence. */
export interface Lexeme {
  /** In lower case and American spelling, with a plain apostrophe and no space before it. */
  key: string;
  /** Every class and form that it can have. */
  tags: number;
  casing: 'lower' | 'capital' | 'upper';
  british: boolean;
  register: Register | undefined;
  /** The data files know it as an ordinary word. */
  isListed: boolean;
  /** The rules that begin with it, found on first use. */
  patterns: Patterns | undefined;
}

/** A word or a mark. Each is linked to its neighbours, and both ends of a text lead to an edge that leads to itself. */
export interface Token extends Word {
  lexeme: Lexeme;
  key: string;
  /** Its class and form in this sentence. */
  tags: number;
  before: Token;
  after: Token;
  /** Part of a name, a title or a quotation, which no rewording may touch. */
  frozen: boolean;
  /** Stands in a headline whose words are all capitalised. */
  inHeadline: boolean;
  /** Part of a fixed expression. Known once the rules have been applied. */
  inIdiom: boolean;
}
