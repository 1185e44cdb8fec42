import type { Joints } from './joints.ts';
import type { PhraseBook } from './phrase-book.ts';
import type { Spelling } from './spelling.ts';

/** What the generic pack knows of one language. */
export interface Knowledge {
  book: PhraseBook;
  spelling: Spelling;
  joints: Joints;
  negators: RegExp;
  /** The user's stop words, folded. */
  kept: ReadonlySet<string>;
  /** German: a capital marks a noun, and need not mark a name. */
  capitalNouns: boolean;
}
