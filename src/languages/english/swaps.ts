import type { Rewording } from '../../core/language.ts';
import { withArticle } from './fit-options.ts';
import { TAGS } from './tags.ts';
import type { Token } from './token.ts';

const { ADJ, NOUN, NOMINAL, VERB, DET, PREP, BE, HAVE, LINK, CONJ, SUB, BREAK, STOP, DEGREE, S } = TAGS;
const CONFIDENCE = 0.6;
/** Their order is part of what they say. */
const ORDERED = /^(?:first|second|third|last|next|other|same|own|only|more|less|nice|good|old|new|little|big|.+est)$/;

const isFree = (word: Token) => !word.frozen && !word.inIdiom && word.lexeme.casing === 'lower';

function areAdjectives(left: Token, joint: Token, right: Token): boolean {
  if (!(left.tags & right.tags & ADJ) || ORDERED.test(left.key) || ORDERED.test(right.key)) return false;
  const { before } = left;
  const { after } = right;
  if (before.tags & DEGREE) return false;
  const beforeNoun = after.tags & NOUN && before.tags & (DET | PREP | BREAK) && before.key !== '-';
  if (joint.key === ',') return Boolean(beforeNoun) && before.key !== ',';
  return Boolean(beforeNoun || (before.tags & (BE | LINK | BREAK) && (after.tags & BREAK || after.key === 'but')));
}

/** Two bare nouns that close a phrase: `with wit and warmth.` */
function areNouns(left: Token, joint: Token, right: Token): boolean {
  if (joint.key === ',' || !(left.tags & NOUN) || !(right.tags & NOMINAL) || (left.tags ^ right.tags) & S) return false;
  if (right.lexeme.tags & (VERB | ADJ) || !(right.after.tags & (STOP | SUB))) return false;
  return (
    (left.before.tags & (PREP | HAVE) && left.before.key !== 'to') ||
    (left.before.key === ',' && (left.before.before.tags & NOUN) !== 0)
  );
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
