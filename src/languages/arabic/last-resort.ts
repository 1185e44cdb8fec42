import type { Rewording } from '../../core/language.ts';
import { ROLE } from './grammar.ts';
import { isHeadline, TAKES_NO_REMARK } from './opening.ts';
import { has, isFree, type Row } from './row.ts';
import { isDevout } from './view.ts';
import { BY_THE_WAY, wordingsFor } from './wordings.ts';

const SENTENCE_WORDS = 7;
const CONFIDENCE = 0.25;
/** Tags, links and labels mark an advert or a headline, and stars or slashes a verse. */
const NO_SENTENCE = /[#@|:*/﴿{]|\.\.|…|www\.|مناسب[ةه]|فكر[ةه]/;
/** Headlines and verses seldom end in a stop, or speak of the writer. */
const ENDS_SENTENCE = /[.؟?]\s*$/;

/** "By the way", which suits statements and questions alike, before an ordinary sentence. */
export function byTheWay(row: Row): Rewording[] {
  const { text, words, roles, varieties } = row;
  const [first] = words;
  if (first?.start !== 0 || words.length < SENTENCE_WORDS || NO_SENTENCE.test(text) || !isFree(row, 0, 0)) return [];
  if (first.entry.hasAnd || has(first, ROLE.filler) || TAKES_NO_REMARK.test(first.entry.key)) return [];
  if (isDevout(row) || isHeadline(row, 0)) return [];
  if (!(roles & ROLE.function) || !(ENDS_SENTENCE.test(text) || roles & ROLE.personal)) return [];
  return [{ kind: 'insert', start: 0, end: 0, options: wordingsFor(varieties, BY_THE_WAY), confidence: CONFIDENCE }];
}
