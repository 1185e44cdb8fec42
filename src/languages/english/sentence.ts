import { capitalise } from './fit-options.ts';
import { AUXILIARY, TAGS } from './tags.ts';
import type { Token } from './token.ts';
import { EDGE } from './tokenize.ts';

const { NAME, NOUN, NOMINAL, VERB, BASE, POSSESSIVE } = TAGS;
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
  for (let token = first; token !== EDGE && token.start <= last.start; token = token.after) {
    if (test(token)) return token;
  }
  return undefined;
}

/** A sentence's first word as it is spelled further on, unless there is no telling whether it is a name. */
export function demoted({ text, key, tags, lexeme, after }: Token): string | undefined {
  if (lexeme.casing === 'lower' || /^i(?:'|$)/.test(key) || tags & NAME) return text;
  if (tags & POSSESSIVE) return undefined;
  // An unknown singular with no article is a name, and so may `Mark` or `Bill` be before a verb.
  if (!lexeme.isListed) return tags & NOUN && tags & BASE && after.tags & (VERB | AUXILIARY) ? text : undefined;
  return tags & NOMINAL && tags & BASE && lexeme.tags & VERB ? undefined : text.toLowerCase();
}

/** Text that takes the place of a sentence's first word. */
export function promoted(text: string, first: Token): string {
  return first.lexeme.casing === 'lower' ? text : capitalise(text);
}
