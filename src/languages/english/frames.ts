import type { Condition } from './condition.ts';
import { demoted } from './sentence.ts';
import { TAGS } from './tags.ts';
import type { Token } from './token.ts';

const { DET, SUBJ, OBJ, SUB, NEG, ADJ, NOMINAL, NUM, NAME, DEGREE, POSSESSIVE, BE, HAVE, MODAL, STOP, BREAK } = TAGS;
const LONGEST_PHRASE = 8;
const NO_NOUN_PHRASE = NEG | BE | HAVE | MODAL | BREAK;

/** `X` and `Y` stand for noun phrases. `X:DEVICE` also tests the last word, and only such a slot takes a pronoun. */
export const isSlot = (key: string) => key[0] === 'X' || key[0] === 'Y';

type Slot = 'X' | 'Y';

export interface Frame {
  last: Token;
  /** The text of each slot, by its letter. */
  slots: Record<Slot, string>;
}

const continuesPhrase = (token: Token) =>
  (token.tags & (ADJ | NOMINAL | NUM | POSSESSIVE) || (token.tags & DEGREE && token.after.tags & ADJ)) &&
  !(token.tags & NO_NOUN_PHRASE);

/** An adjective after a common noun is no part of its phrase: `my family last week`, `are cats clean`. */
export const closesPhrase = ({ tags, after }: Token) => tags & TAGS.NOUN && after.tags & (ADJ | DEGREE);

/** The last word of the simple noun phrase at `first`. Before the word `until`, it may hold an `of`. */
export function endOfNounPhrase(first: Token, until?: string): Token | undefined {
  if (first.tags & NO_NOUN_PHRASE) return undefined;
  const isPronoun = first.tags & (SUBJ | OBJ) && (!(first.tags & DET) || !continuesPhrase(first.after));
  if (isPronoun) return first;
  if (first.tags & SUB || !(first.tags & DET || continuesPhrase(first))) return undefined;
  let last = first;
  for (let count = 0; count < LONGEST_PHRASE; count++) {
    const next = last.after;
    if (last.tags & NOMINAL && (next.key === until || closesPhrase(last))) return last;
    const goesOn = continuesPhrase(next) || (until && (next.key === 'of' || (last.key === 'of' && next.tags & DET)));
    if (!goesOn) return last.tags & NOMINAL ? last : undefined;
    last = next;
  }
  return undefined;
}

/** Reads a phrase with slots from `first` on, if the text has it there on one line. */
export function matchFrame(
  text: string,
  first: Token,
  keys: readonly string[],
  tests: readonly (Condition | undefined)[],
): Frame | undefined {
  const slots = { X: '', Y: '' };
  let last: Token | undefined;
  for (let at = 0; at < keys.length; at++) {
    const key = keys[at]!;
    const start: Token = last?.after ?? first;
    if (!isSlot(key)) {
      if (start.key !== key || start.frozen) return undefined;
      last = start;
      continue;
    }
    last = endOfNounPhrase(start, keys[at + 1]);
    if (!last) return undefined;
    const test = tests[at];
    if (test ? !test(last, last) : last.tags & (SUBJ | OBJ)) return undefined;
    const opening = start.before.tags & STOP && !(start.tags & NAME) ? demoted(start) : start.text;
    if (!opening) return undefined;
    slots[key[0] as Slot] = opening + text.slice(start.end, last.end);
  }
  return /[^\S ]/.test(text.slice(first.start, last!.end)) ? undefined : { last: last!, slots };
}

/** The phrase with its slots filled, unless that would give a possessive such as `Texas's`. */
export function fillFrame(phrase: string, { slots }: Frame): string | undefined {
  const owner = /([XY]) ?['’]s/.exec(phrase)?.[1];
  if (owner && /(?:s|\.)$| of |['’]/i.test(slots[owner as Slot])) return undefined;
  return phrase.replace(/\b[XY]\b/g, (letter) => slots[letter as Slot]);
}
