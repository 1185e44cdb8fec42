import type { Rewording } from '../../core/language.ts';
import type { Inflection } from './inflection.ts';
import { findToken, lastOfSentence, promoted } from './sentence.ts';
import { AUXILIARY, TAGS } from './tags.ts';
import type { Token } from './token.ts';
import { type Clause, uninvert } from './uninvert.ts';

const { STOP, WH, SUBJ, ADJ, NOMINAL, NUM, VERB, PREP, CONJ, NEG, BE, DO, HAVE, MODAL } = TAGS;
const { PARTICIPLE, POSSESSIVE, STRANDED } = TAGS;
const CONFIDENCE = 0.66;
const OPENINGS = ['can you tell me', 'do you know', 'could you tell me'];
const NAME_REQUESTS = ['can you name the', 'could you identify the'];
const COUNT_REQUESTS = ['what is the number of'];
/** `Can you help?` asks for help, not whether one can. */
const ADDRESSEES = /^(?:you|u|we|(?:some|any)(?:one|body))$/;
/** In `What color is the sky?` these describe the subject, and are not it. */
const ATTRIBUTES =
  /^(?:of|time|year|day|month|date|century|age|colors?|size|shape|kind|type|sort|breed|species|sex|nationality|religion|language|number|part|position|rank|sign)$/;

/** The last word of `what`, `which old film` or `how many people`. */
function endOfQuestionWords(first: Token): Token {
  let last = first;
  if (first.key === 'how' && !(first.after.tags & AUXILIARY)) last = first.after;
  else if (first.key !== 'what' && first.key !== 'which') return first;
  while (last.after.tags & (ADJ | NOMINAL | NUM | POSSESSIVE) || last.after.key === 'of') last = last.after;
  return last;
}

/** Whether the question words are the subject, so that the words are in a statement's order already. */
function asksForSubject(first: Token, asker: Token, last: Token): boolean {
  if (!/^(?:what|which|who)$/.test(first.key) && first.after.key !== 'many') return false;
  const verb = asker.after;
  if (verb.tags & VERB) return !findToken(verb, last, (token) => token.tags & (DO | MODAL | BE));
  if (!(verb.tags & AUXILIARY) || verb.tags & (SUBJ | DO)) return false;
  if (verb.after.tags & (VERB | PREP | NEG) || verb.after.key === 'be') return true;
  const hasMainVerb = findToken(verb, last, (token) => token.key === 'been' || token.tags & (PARTICIPLE | STRANDED));
  if (verb.tags & HAVE) return !hasMainVerb;
  const namesRole = verb.tags & BE && asker !== first && first.key !== 'how' && verb.after.key === 'the';
  return Boolean(namesRole) && !hasMainVerb && !findToken(first, asker, (token) => ATTRIBUTES.test(token.key));
}

function asClause(text: string, first: Token, asker: Token, inflection: Inflection): Clause | undefined {
  const isContracted = first.tags & WH && first.tags & BE;
  const auxiliary = first.tags & WH && !isContracted ? asker.after : first;
  if (!(auxiliary.tags & AUXILIARY) || auxiliary.tags & (SUBJ | NEG) || /^(?:may|shall|could)$/.test(auxiliary.key))
    return undefined;
  if (ADDRESSEES.test(auxiliary.after.key) && first.key !== 'how') return undefined;
  const clause = uninvert(text, auxiliary, inflection);
  if (isContracted) return clause && { ...clause, text: `${first.key.replace(/'?s$/, '')} ${clause.text}` };
  const opening = auxiliary === first ? 'if' : first.text.toLowerCase() + text.slice(first.end, asker.end);
  return clause && { text: `${opening} ${clause.text}`, end: clause.end };
}

/** A second question in the sentence would stay inverted. */
const addsQuestion = (token: Token) =>
  token.key === 'please' || ((token.tags & CONJ || token.key === ',') && token.after.tags & (WH | AUXILIARY | VERB));

const opensQuestion = ({ tags, before, after, inHeadline }: Token) =>
  before.tags & STOP &&
  tags & (WH | AUXILIARY) &&
  !(tags & (SUBJ | NEG) || inHeadline || /^(?:about|come|if)$/.test(after.key));

/** `When did it open?` becomes `Do you know when it opened?`, and `What city won?`, `Can you name the city that won?` */
export function addIndirectQuestions(
  text: string,
  words: readonly Token[],
  inflection: Inflection,
  found: Rewording[],
): void {
  for (const first of words) {
    const last = opensQuestion(first) ? lastOfSentence(first) : undefined;
    if (last?.after.key !== '?' || findToken(first, last, addsQuestion)) continue;
    const offer = (kind: Rewording['kind'], openings: string[], { text: rest, end }: Clause) => {
      const options = openings.map((opening) => promoted(`${opening} ${rest}`, first));
      found.push({ start: first.start, end, kind, options, confidence: CONFIDENCE });
    };
    const asker = endOfQuestionWords(first);
    if (!asksForSubject(first, asker, last)) {
      const clause = asClause(text, first, asker, inflection);
      if (clause) offer('swap', OPENINGS, clause);
      continue;
    }
    offer('insert', OPENINGS, { text: first.text.toLowerCase(), end: first.end });
    const counts = first.key === 'how';
    const thing = counts ? first.after.after : first.after;
    if (!(asker.tags & NOMINAL) || findToken(first, asker, (token) => ATTRIBUTES.test(token.key))) continue;
    if (first.key === 'what') offer('replace', OPENINGS, { text: 'which', end: first.end });
    if (counts && asker.after.tags & BE) continue;
    offer('replace', counts ? COUNT_REQUESTS : NAME_REQUESTS, {
      text: `${text.slice(thing.start, asker.end)} that`,
      end: asker.end,
    });
  }
}
