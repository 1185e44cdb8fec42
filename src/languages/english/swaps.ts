import type { Rewording } from '../../core/language.ts';
import { withArticle } from './fit-options.ts';
import { TAGS } from './tags.ts';
import type { Token } from './token.ts';

const { ADJ, NOUN, NOMINAL, VERB, DET, PREP, BE, HAVE, LINK, CONJ, SUB, BREAK, STOP, DEGREE, S, PAST, ING } = TAGS;
const CONFIDENCE = 0.6;
/** Their order is part of what they say. */
const ORDERED = /^(?:first|second|third|last|next|other|same|own|only|more|less|nice|good|old|new|little|big|.+est)$/;

const LEADS_NOUNS = /^(?:of|with|in|about|for|on|by|between|from|through)$/;

const isFree = (word: Token) => !word.frozen && !word.inIdiom && word.lexeme.casing === 'lower';

function areAdjectives(left: Token, joint: Token, right: Token): boolean {
  if (!(left.tags & right.tags & ADJ) || ORDERED.test(left.key) || ORDERED.test(right.key)) return false;
  const { before } = left;
  const { after } = right;
  if (before.tags & (DEGREE | TAGS.ADV)) return false;
  const beforeNoun = after.tags & NOUN && before.tags & (DET | PREP | BREAK) && before.key !== '-';
  const opensList = before.tags & (DET | BE | LINK | STOP) && (after.tags & CONJ || after.key === ',');
  if (joint.key === ',') return Boolean(beforeNoun || opensList) && before.key !== ',';
  return Boolean(beforeNoun || (before.tags & (BE | LINK | BREAK) && (after.tags & BREAK || after.key === 'but')));
}

const isBareNoun = (word: Token) => word.tags & NOMINAL && !(word.lexeme.tags & (ADJ | PAST | ING));

/** Two bare nouns that fill a phrase (`with wit and warmth.`), or open a list (`of love, loss and grief`). */
function areNouns(left: Token, joint: Token, right: Token): boolean {
  if (!(left.tags & NOUN) || !isBareNoun(left) || !isBareNoun(right)) return false;
  const { before } = left;
  const { after } = right;
  const opensPhrase = before.tags & HAVE || LEADS_NOUNS.test(before.key);
  if (joint.key === ',') {
    const third = after.key === ',' && after.after.tags & CONJ ? after.after.after : after.after;
    return Boolean(opensPhrase && (after.tags & CONJ || after.key === ',') && third.tags & NOMINAL);
  }
  // In `talks about work and leaves` the second word is a verb.
  if (right.lexeme.tags & VERB && (right.tags & S || !(left.lexeme.tags & VERB))) return false;
  const closesPhrase =
    after.tags & (STOP | SUB) || (after.tags & PREP && after.key !== 'of' && !(right.lexeme.tags & VERB));
  return Boolean(closesPhrase && (opensPhrase || (before.key === ',' && before.before.tags & NOUN)));
}

/** Swaps coordinated adjectives, and coordinated nouns where it is plain how far each reaches. */
export function addSwaps(text: string, words: readonly Token[], found: Rewording[]): void {
  for (const left of words) {
    const joint = left.after;
    if (!(joint.tags & CONJ || joint.key === ',') || joint.key === 'nor') continue;
    const right = joint.after;
    if (!isFree(left) || !isFree(right) || left.key === right.key) continue;
    if (!areAdjectives(left, joint, right) && !areNouns(left, joint, right)) continue;
    const options = [right.text + text.slice(left.end, right.start) + left.text];
    found.push(
      withArticle(text, left, { start: left.start, end: right.end, kind: 'swap', options, confidence: CONFIDENCE }),
    );
  }
}
