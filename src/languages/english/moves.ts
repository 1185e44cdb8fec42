import type { Rewording } from '../../core/language.ts';
import type { RowStyle } from './row-style.ts';
import { demoted, findToken, lastOfSentence, promoted } from './sentence.ts';
import { AUXILIARY, TAGS } from './tags.ts';
import type { Token } from './token.ts';

const { STOP, BREAK, SUB, WH, CONJ, SUBJ, DET, NAME, VERB, NEG, BASE, NUM, BE } = TAGS;
const CONFIDENCE = 0.62;
const LEADING_CLAUSE = new Set(['if', 'when', 'because', 'after', 'before', 'once', 'whenever', 'unless']);
const LEADING_PHRASE = new Set([
  'in',
  'on',
  'at',
  'during',
  'after',
  'yesterday',
  'today',
  'tomorrow',
  'last',
  'recently',
]);
const TRAILING_CLAUSE = new Set(['if', 'when', 'whenever', 'because', 'after', 'before', 'while']);
/** After these, `if` and `when` open what is known or asked, which cannot be moved. */
const TAKES_QUESTION =
  /^(?:kn[eo]w|wonder|ask|see|check|tell|told|sure|idea|remember|forg[eo]t|mind|like|love|hate|even|only|as|what|just|especially|time|day|moment)/;
const PERIOD = '(?:minute|hour|day|night|week|weekend|month|year|summer|winter)';
const TIMES = [
  'yesterday|today|tomorrow|tonight|recently|lately|sometimes|nowadays|these days|right now|at first|at times|for now',
  `(?:yesterday|tomorrow|this|that|every|in the) (?:morning|afternoon|evening)|(?:last|next|this|every) ${PERIOD}`,
  `the (?:other|next) (?:day|morning)|at night|for a (?:while|moment)|on (?:mon|tues|wednes|thurs|fri|satur|sun)days?`,
  `(?:after|within) an? (?:few |couple of )?${PERIOD}s?|an? (?:few |couple of )?${PERIOD}s? ago`,
].join('|');
const TRAILING_TIME = new RegExp(`(?:${TIMES})$`, 'y');
const LEADING_TIME = new RegExp(`^(?:${TIMES})(?= )`, 'i');
const TIME_OPENERS = new Set(
  'yesterday today tomorrow tonight recently lately sometimes nowadays these right at for this that every in last next the on after within a an'.split(
    ' ',
  ),
);

/** A move must not put a pronoun before what it stands for. */
const THIRD_PERSON = /^(?:s?he|it|they|him|her|them|his|its|their|one)(?:'|$)/;

const isVerb = (token: Token) => token.tags & (VERB | AUXILIARY);
const isComplex = (token: Token) => token.tags & (BREAK | SUB | WH | CONJ | NEG);
const opensStatement = (token: Token) => token.tags & (SUBJ | DET | NAME) || token.key === 'there';

/** `If it rains, we stay` becomes `We stay if it rains`, and likewise a phrase of time or place. */
function moveToEnd(text: string, first: Token, last: Token): string | undefined {
  const isClause = LEADING_CLAUSE.has(first.key) && opensStatement(first.after);
  if (!isClause && !LEADING_PHRASE.has(first.key)) return undefined;
  const comma = findToken(first, last, (token) => token.tags & BREAK);
  if (comma?.key !== ',' || comma === last) return undefined;
  const main = comma.after;
  if (
    !(opensStatement(main) || main.tags & (WH | AUXILIARY)) ||
    findToken(main.after, last, isComplex) ||
    !findToken(main, last, isVerb)
  )
    return undefined;
  if (
    !isClause &&
    (findToken(first, comma, isVerb) ||
      !findToken(first, comma, (token) => token.tags & (NAME | NUM) || (token === first && !(first.tags & TAGS.PREP))))
  )
    return undefined;
  if (findToken(main, last, (token) => THIRD_PERSON.test(token.key))) return undefined;
  return `${promoted(text.slice(main.start, last.end), first)} ${first.text.toLowerCase()}${text.slice(first.end, comma.before.end)}`;
}

/** The word that opens a closing `if` clause or phrase of time. */
function findTrailer(text: string, first: Token, last: Token): Token | undefined {
  const joint = findToken(first.after, last, isComplex);
  if (joint) {
    const isMovable =
      TRAILING_CLAUSE.has(joint.key) &&
      joint !== last &&
      joint.after.tags & (SUBJ | DET) &&
      findToken(first, joint, isVerb) &&
      findToken(joint, last, isVerb) &&
      (opensStatement(first) || joint.key === 'if') &&
      !(joint.before.tags & (BE | TAGS.ADV | TAGS.PREP));
    if (!isMovable || findToken(joint.after, last, (token) => token.tags & (BREAK | SUB | WH | CONJ))) return undefined;
    if (joint.after.key !== first.key && findToken(joint, last, (token) => THIRD_PERSON.test(token.key)))
      return undefined;
    return findToken(first, joint, (token) => TAKES_QUESTION.test(token.key)) ? undefined : joint;
  }
  if (!opensStatement(first)) return undefined;
  const sentence = text.slice(first.start, last.end);
  const time = findToken(first.after, last, (token) => {
    TRAILING_TIME.lastIndex = token.start - first.start;
    return TIME_OPENERS.has(token.key) && TRAILING_TIME.test(sentence);
  });
  if (!time || time.before.tags & (TAGS.PREP | BE | DET | TAGS.ADV)) return undefined;
  // With two main verbs, the time may belong to the second alone.
  const verb = findToken(first, time, (token) => token.tags & VERB) ?? findToken(first, time, isVerb);
  if (!verb || verb === time || findToken(verb.after, time, isVerb)) return undefined;
  return /^(?:last|took|take|spen[dt]|lov|lik|hat|enjoy|remember|wait|need)/.test(verb.key) ? undefined : time;
}

function moveToFront(text: string, first: Token, last: Token, comma: string): string | undefined {
  const trailer = findTrailer(text, first, last);
  const opening = trailer && demoted(first);
  if (!trailer || !opening || first.tags & (SUB | CONJ)) return undefined;
  return `${promoted(text.slice(trailer.start, last.end), first)}${comma} ${opening}${text.slice(first.end, trailer.before.end)}`;
}

/** `Yesterday we left` becomes `We left yesterday`. */
function moveTimeToEnd(text: string, first: Token, last: Token): string | undefined {
  const time = TIME_OPENERS.has(first.key) && LEADING_TIME.exec(text.slice(first.start, last.end))?.[0];
  const subject = time && findToken(first, last, (token) => token.start > first.start + time.length);
  if (!subject || !(subject.tags & SUBJ) || findToken(subject, last, isComplex)) return undefined;
  const verb = findToken(subject, last, isVerb);
  if (!verb || findToken(verb.after.after, last, (token) => token.tags & VERB)) return undefined;
  return `${promoted(text.slice(subject.start, last.end), first)} ${time.toLowerCase()}`;
}

function movePlease(text: string, first: Token, last: Token, comma: string): string | undefined {
  if (first.key === 'please' && first.after.tags & VERB && first !== last && !findToken(first, last, isComplex)) {
    return `${promoted(text.slice(first.after.start, last.end), first)}${comma} please`;
  }
  if (last.key !== 'please' || !(first.tags & VERB && first.tags & BASE)) return undefined;
  const end = last.before.key === ',' ? last.before.before : last.before;
  return promoted(`please ${first.text.toLowerCase()}${text.slice(first.end, end.end)}`, first);
}

/** Moves a clause, a phrase of time or `please` from one end of a simple sentence to the other. */
export function addMoves(text: string, words: readonly Token[], style: RowStyle, found: Rewording[]): void {
  const comma = style.spaced ? ' ,' : ',';
  for (const first of words) {
    if (!(first.before.tags & STOP) || first.inHeadline || first.inIdiom) continue;
    const last = lastOfSentence(first);
    if (!last || last === first || last.tags & BREAK) continue;
    const moved =
      moveToEnd(text, first, last) ??
      moveTimeToEnd(text, first, last) ??
      movePlease(text, first, last, comma) ??
      moveToFront(text, first, last, comma);
    if (moved)
      found.push({ start: first.start, end: last.end, kind: 'swap', options: [moved], confidence: CONFIDENCE });
  }
}
