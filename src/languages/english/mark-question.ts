import { AUXILIARY, TAGS } from './tags.ts';
import type { Token } from './token.ts';
import { appendMark, EDGE } from './tokenize.ts';

const { STOP, BREAK, WH, BE, SUBJ, NEG, NOMINAL, ADJ, VERB } = TAGS;
const LONGEST_QUESTION = 24;

function opensQuestion(first: Token): boolean {
  const { tags, key, after } = first;
  if (tags & (SUBJ | NEG)) return false;
  if (!(tags & WH)) {
    if (!(tags & AUXILIARY) || /^(?:be|been|being|having|had|gonna|wanna|gotta)$/.test(key)) return false;
    return /^(?:i|you|we|my|there|anyone)$/.test(after.key) || (after.key === 'it' && key !== 'do' && key !== 'have');
  }
  if (tags & BE || (key === 'how' && /^(?:many|much|long)$/.test(after.key))) return true;
  let last = key === 'how' && after.tags & (ADJ | TAGS.ADV) ? after : first;
  while ((key === 'what' || key === 'which') && (last.after.tags & (NOMINAL | ADJ) || last.after.key === 'of'))
    last = last.after;
  if (last.after.tags & SUBJ) return false;
  return Boolean(last.after.tags & AUXILIARY || (last.after.tags & VERB && (last !== first || key === 'who')));
}

/** Questions to an assistant or a search box have no question mark, so the rules are given one of no width. */
export function markQuestion(words: readonly Token[]): void {
  const last = words.at(-1);
  if (last?.after !== EDGE) return;
  let first = last;
  for (let count = 0; !(first.before.tags & BREAK); count++, first = first.before) {
    if (count > LONGEST_QUESTION) return;
  }
  if (first.before.tags & STOP && opensQuestion(first)) appendMark(last, '?');
}
