import type { Rewording } from '../../core/language.ts';
import { endOfNounPhrase } from './frames.ts';
import { demoted, promoted } from './sentence.ts';
import { TAGS } from './tags.ts';
import type { Token } from './token.ts';

const { STOP, BE, ADJ, DEGREE, SUBJ, OBJ, DET, NOUN, S, PREP, BREAK } = TAGS;
const CONFIDENCE = 0.7;

/** The last word of a clause such as `the room was very clean`. It tells of a state, so its place says nothing. */
function endOfDescription(first: Token): Token | undefined {
  const subject = endOfNounPhrase(first);
  if (
    !subject ||
    subject.tags & (SUBJ | OBJ) ||
    !(subject.after.tags & BE) ||
    /^(?:its|their|his|her)$/.test(first.key)
  )
    return undefined;
  const verb = subject.after;
  const quality = verb.after.tags & DEGREE ? verb.after.after : verb.after;
  return quality.tags & ADJ ? quality : undefined;
}

/** The last word of a phrase such as `the keys` or `a small dog`. */
function endOfThing(first: Token): Token | undefined {
  const last = /^(?:an?|the|my|your|our)$/.test(first.key) ? endOfNounPhrase(first) : undefined;
  return last && last.tags & NOUN && !last.frozen && !last.inIdiom && !(last.tags & S && last.lexeme.tags & TAGS.VERB)
    ? last
    : undefined;
}

const afterAnd = ({ after }: Token) =>
  after.key === 'and' ? after.after : after.key === ',' && after.after.key === 'and' ? after.after.after : undefined;

/** Swaps two descriptions that make up a sentence, and two noun phrases that close one. */
export function addClauseSwaps(text: string, words: readonly Token[], found: Rewording[]): void {
  const lastAnd = text.lastIndexOf(' and ');
  for (const first of words) {
    const opens = first.before.tags & STOP;
    if (first.start > lastAnd) return;
    if (first.inHeadline || (!opens && !(first.tags & DET))) continue;
    // After a preposition, the second phrase may be joined to an earlier one.
    if (first.before.tags & (PREP | BREAK) && !opens && first.before.key !== 'between') continue;
    const endOf = opens ? endOfDescription : endOfThing;
    const left = endOf(first);
    const second = left && afterAnd(left);
    const right = second && endOf(second);
    const opening = opens ? demoted(first) : first.text;
    if (!right || !opening || !(right.after.tags & STOP) || (!opens && left.after.key === ',')) continue;
    const swapped =
      text.slice(second.start, right.end) +
      text.slice(left.end, second.start) +
      opening +
      text.slice(first.end, left.end);
    const options = [promoted(swapped, first)];
    if (options[0] !== text.slice(first.start, right.end))
      found.push({ start: first.start, end: right.end, kind: 'swap', options, confidence: CONFIDENCE });
  }
}
