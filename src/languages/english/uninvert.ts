import { closesPhrase } from './frames.ts';
import type { Inflection } from './inflection.ts';
import { TAGS } from './tags.ts';
import type { Token } from './token.ts';

const { STOP, WH, SUB, SUBJ, DET, ADJ, ADV, NOMINAL, NUM, VERB, BE, DO, MODAL, DEGREE } = TAGS;
const { BASE, S, PAST, ING, PARTICIPLE } = TAGS;
const NOUN_PHRASE = DET | ADJ | NOMINAL | NUM;

/** A question's words in the order of a statement, from its first word to `end`. */
export interface Clause {
  text: string;
  end: number;
}

const isQuote = (token: Token) => '`\'"“”'.includes(token.key) && !(token.tags & STOP);
const isMainVerb = (token: Token) => token.tags & VERB || /^(?:be|been|being|have|do)$/.test(token.key);

/** The last word of the subject that follows an inverted auxiliary, where something marks its end. */
function endOfSubject(auxiliary: Token): Token | undefined {
  const first = auxiliary.after;
  if (first.tags & SUBJ || first.key === 'there') return first;
  const asker = auxiliary.tags & WH ? auxiliary : auxiliary.before;
  let last = auxiliary;
  while (
    (last.after.tags & (NOUN_PHRASE | DEGREE) && !(last.after.tags & SUB)) ||
    last.after.key === 'of' ||
    isQuote(last.after)
  ) {
    // A second determiner opens another phrase.
    if (last.after.tags & DET && last.tags & NOMINAL && !(last.after.tags & (TAGS.POSSESSIVE | TAGS.NAME)))
      return undefined;
    last = last.after;
    if (auxiliary.tags & BE && (asker.key === 'why' || asker.tags & STOP) && closesPhrase(last)) return last;
  }
  if (last === auxiliary || !(last.tags & NOMINAL || isQuote(last))) return undefined;
  const next = last.after.tags & ADV ? last.after.after : last.after;
  if (!isMainVerb(next))
    return auxiliary.tags & BE && last.after.tags & STOP && asker.tags & WH && asker.key !== 'why' ? last : undefined;
  // In `What will my exchange rate be?` the seeming verb is the subject's last noun.
  const beyond = next.after;
  if (next.lexeme.tags & TAGS.NOUN && (beyond.key === 'be' || (beyond.tags & VERB && beyond.lexeme.tags & BASE)))
    return undefined;
  const form = auxiliary.tags & (DO | MODAL) ? BASE : PARTICIPLE | ING;
  // In `What is the tool used to cut glass?` the participle belongs to the subject.
  if (auxiliary.tags & BE && /^wh(?:at|o|ich)(?:'?s)?$/.test(asker.key) && !(next.after.tags & (STOP | TAGS.STRANDED)))
    return undefined;
  return !(next.tags & VERB) || next.tags & form ? last : undefined;
}

/** `did it open` becomes `it opened`, if it is plain where the subject ends. */
export function uninvert(text: string, auxiliary: Token, { inflect }: Inflection): Clause | undefined {
  const last = endOfSubject(auxiliary);
  if (!last) return undefined;
  const subject = text.slice(auxiliary.after.start, last.end);
  if (auxiliary.tags & WH) return last.tags & S ? undefined : { text: `${subject} is`, end: last.end };
  if (!(auxiliary.tags & DO)) return { text: `${subject} ${auxiliary.text.toLowerCase()}`, end: last.end };
  const verb = last.after.tags & ADV ? last.after.after : last.after;
  if (!isMainVerb(verb) || verb.frozen) return undefined;
  // `How do I pay?` asks how to pay, not how the asker does it.
  const asksHow = /^(?:how|where)$/.test(auxiliary.before.key) && !/^(?:have|need|know)$/.test(verb.key);
  if (asksHow && auxiliary.key === 'do' && last.key === 'i')
    return { text: `to ${text.slice(last.after.start, verb.end)}`, end: verb.end };
  const form = auxiliary.key === 'did' ? PAST : auxiliary.key === 'does' ? S : BASE;
  return { text: text.slice(auxiliary.after.start, verb.start) + inflect(verb.text, 'verb', form), end: verb.end };
}
