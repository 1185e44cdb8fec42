import type { Rewording } from '../../core/language.ts';
import type { Inflection } from './inflection.ts';
import { findToken, lastOfSentence, promoted } from './sentence.ts';
import { AUXILIARY, TAGS } from './tags.ts';
import type { Token } from './token.ts';

const { STOP, WH, SUB, SUBJ, DET, ADJ, ADV, NOMINAL, NUM, VERB, PREP, CONJ, NEG, BE, DO, HAVE, MODAL } = TAGS;
const { BASE, S, PAST, ING, PARTICIPLE, DEGREE } = TAGS;
const CONFIDENCE = 0.66;
const OPENINGS = ['can you tell me', 'do you know', 'could you tell me'];
const NAME_REQUESTS = ['can you name', 'could you identify'];
const NOUN_PHRASE = DET | ADJ | NOMINAL | NUM;

/** A question's words in the order of a statement, from its first word to `end`. */
interface Clause {
  text: string;
  end: number;
}

const isQuote = (token: Token) => '`\'"“”'.includes(token.key) && !(token.tags & STOP);
const isMainVerb = (token: Token) => token.tags & VERB || /^(?:be|been|being|have|do)$/.test(token.key);

/** The last word of the subject that follows an inverted auxiliary, where something marks its end. */
function endOfSubject(auxiliary: Token): Token | undefined {
  const first = auxiliary.after;
  if (first.tags & SUBJ || first.key === 'there') return first;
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
  }
  if (last === auxiliary || !(last.tags & NOMINAL || isQuote(last))) return undefined;
  const next = last.after.tags & ADV ? last.after.after : last.after;
  if (!isMainVerb(next))
    return auxiliary.tags & BE && last.after.tags & STOP && auxiliary.before.tags & WH && auxiliary.before.key !== 'why'
      ? last
      : undefined;
  const form = auxiliary.tags & (DO | MODAL) ? BASE : PARTICIPLE | ING;
  // In `What is the tool used to cut glass?` the participle belongs to the subject.
  if (
    auxiliary.tags & BE &&
    /^wh(?:at|o|ich)$/.test(auxiliary.before.key) &&
    !(next.after.tags & (STOP | TAGS.STRANDED))
  )
    return undefined;
  return !(next.tags & VERB) || next.tags & form ? last : undefined;
}

function uninvert(text: string, auxiliary: Token, { inflect }: Inflection): Clause | undefined {
  const last = endOfSubject(auxiliary);
  if (!last) return undefined;
  const subject = text.slice(auxiliary.after.start, last.end);
  if (!(auxiliary.tags & DO)) return { text: `${subject} ${auxiliary.text.toLowerCase()}`, end: last.end };
  const verb = last.after.tags & ADV ? last.after.after : last.after;
  if (!isMainVerb(verb) || verb.frozen) return undefined;
  const form = auxiliary.key === 'did' ? PAST : auxiliary.key === 'does' ? S : BASE;
  return { text: text.slice(auxiliary.after.start, verb.start) + inflect(verb.text, 'verb', form), end: verb.end };
}

/** The last word of `what`, `which old film` or `how many people`. */
function endOfQuestionWords(first: Token): Token {
  let last = first;
  if (first.key === 'how' && !(first.after.tags & AUXILIARY)) last = first.after;
  else if (first.key !== 'what' && first.key !== 'which') return first;
  while (last.after.tags & (ADJ | NOMINAL | NUM | TAGS.POSSESSIVE) || last.after.key === 'of') last = last.after;
  return last;
}

function asClause(text: string, first: Token, last: Token, inflection: Inflection): Clause | undefined {
  if (!(first.tags & WH)) {
    // `Can you help?` asks for help, not whether one can.
    if (/^(?:you|u|someone|anyone|somebody|anybody|we)$/.test(first.after.key) || /^(?:may|shall)$/.test(first.key))
      return undefined;
    const clause = uninvert(text, first, inflection);
    return clause && { text: `if ${clause.text}`, end: clause.end };
  }
  const asker = endOfQuestionWords(first);
  const next = asker.after;
  const unchanged = { text: first.text.toLowerCase(), end: first.end };
  if (next.tags & VERB && next.tags & (S | PAST) && !findToken(next, last, (token) => token.tags & (DO | MODAL | BE)))
    return /^(?:what|which|who)$/.test(first.key) || first.after.key === 'many' ? unchanged : undefined;
  if (!(next.tags & AUXILIARY) || next.tags & (SUBJ | NEG)) return undefined;
  if (next.after.tags & (VERB | PREP) && !(next.tags & DO) && !/^(?:how|why|when|where)$/.test(asker.key))
    return unchanged;
  if (next.tags & HAVE && !findToken(next, last, (token) => token.key === 'been' || token.tags & PARTICIPLE))
    return unchanged;
  if (next.after.key === 'you' && first.key !== 'how') return undefined;
  const clause = uninvert(text, next, inflection);
  return clause && { text: `${unchanged.text}${text.slice(first.end, asker.end)} ${clause.text}`, end: clause.end };
}

/** `What river crosses Paris?` becomes `Can you name the river that crosses Paris?` */
function addRequestForName(text: string, first: Token, found: Rewording[]): void {
  const noun = endOfQuestionWords(first);
  if (noun === first || first.key === 'how' || !(noun.tags & NOMINAL) || (noun.lexeme.tags & VERB && noun.tags & S))
    return;
  if (findToken(first, noun, (token) => token.key === 'of' || token.key === 'time' || token.key === 'color')) return;
  const thing = `the ${text.slice(first.after.start, noun.end)} that`;
  const options = NAME_REQUESTS.map((request) => promoted(`${request} ${thing}`, first));
  found.push({ start: first.start, end: noun.end, kind: 'replace', options, confidence: CONFIDENCE });
}

/** `When did it open?` becomes `Do you know when it opened?` */
export function addIndirectQuestions(
  text: string,
  words: readonly Token[],
  inflection: Inflection,
  found: Rewording[],
): void {
  for (const first of words) {
    if (
      !(first.before.tags & STOP) ||
      !(first.tags & (WH | AUXILIARY)) ||
      first.tags & (SUBJ | NEG) ||
      first.inHeadline
    )
      continue;
    if (first.tags & WH && first.tags & BE) continue;
    const last = lastOfSentence(first);
    if (last?.after.key !== '?' || /^(?:about|come|if)$/.test(first.after.key)) continue;
    // A second question in the sentence would stay inverted.
    if (
      findToken(
        first,
        last,
        (token) =>
          ((token.tags & CONJ || token.key === ',') && token.after.tags & (WH | AUXILIARY | VERB)) ||
          token.key === 'please',
      )
    )
      continue;
    const clause = asClause(text, first, last, inflection);
    if (!clause) continue;
    const options = OPENINGS.map((opening) => promoted(`${opening} ${clause.text}`, first));
    const kind = clause.end === first.end ? 'insert' : 'swap';
    found.push({ start: first.start, end: clause.end, kind, options, confidence: CONFIDENCE });
    if (kind === 'insert') addRequestForName(text, first, found);
  }
}
