import { capitalise } from './fit-options.ts';
import { FUNCTION_WORD, TAGS } from './tags.ts';
import type { Token } from './token.ts';

const LONGEST_SENTENCE = 30;

/** The last token before the sentence's closing mark, unless it is too long to rearrange. */
export function lastOfSentence(first: Token): Token | undefined {
  let last = first;
  for (let count = 0; !(last.after.tags & TAGS.STOP); count++, last = last.after) {
    if (count > LONGEST_SENTENCE) return undefined;
  }
  return last;
}

/** The first token from `first` to `last` that passes the test. */
export function findToken(first: Token, last: Token, test: (token: Token) => unknown): Token | undefined {
  for (let token = first; token !== last.after; token = token.after) if (test(token)) return token;
  return undefined;
}

/** A sentence's first word as it is spelled further on, unless it may be a name. */
export function demoted(first: Token): string | undefined {
  if (first.lexeme.casing === 'lower' || /^i(?:'|$)/.test(first.key) || first.tags & TAGS.NAME) return first.text;
  const isCommon = first.tags & (FUNCTION_WORD | TAGS.VERB | TAGS.ADV | TAGS.NUM) && !(first.tags & TAGS.POSSESSIVE);
  return isCommon ? first.text.toLowerCase() : undefined;
}

/** Text that takes the place of a sentence's first word. */
export function promoted(text: string, first: Token): string {
  return first.lexeme.casing === 'lower' ? text : capitalise(text);
}
