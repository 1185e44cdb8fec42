import { AUXILIARY, FUNCTION_WORD, TAGS } from './tags.ts';
import type { Token } from './token.ts';
import { EDGE } from './tokenize.ts';

const { STOP, BREAK, NAME, NOMINAL, SUBJ, DET, PREP, CONJ, NUM, POSSESSIVE, ADJ, ADV, NOUN } = TAGS;
const LONGEST_TITLE = 7;
const FEWEST_HEADLINE_WORDS = 4;
/** The next word is spoken of, not used. */
const MENTIONS = new Set(['word', 'term', 'phrase', 'expression', 'titled', 'entitled', 'named', 'define', 'spell']);
const COMPANY_ENDINGS = new Set(['inc', 'corp', 'co', 'ltd', 'plc']);
const CLOSERS = new Map(Object.entries({ '"': '"', '“': '”', '‘': '’', '`': "'`", "'": "'", '«': '»', '<': '>' }));

const isCapitalised = (token: Token) => token.lexeme.casing !== 'lower' && !(token.key[0] === 'i' && token.tags & SUBJ);

/** `the word for happy`, `what does happy mean` */
const isMentioned = ({ before, after }: Token) =>
  MENTIONS.has(before.key === 'for' ? before.before.key : before.key) ||
  (before.key === 'does' && after.key === 'mean');

/** A headline or a shout, in which capitals do not mark names. */
function isAllCapitalised(first: Token): boolean {
  let capitalised = 0;
  let shouted = true;
  for (let token = first; !(token.tags & STOP); token = token.after) {
    if (token.lexeme.casing !== 'lower') capitalised++;
    else if (!(token.tags & (BREAK | DET | PREP | CONJ | NUM | NAME))) return false;
    if (token.lexeme.casing === 'capital' && token.text.length > 1) shouted = false;
  }
  return capitalised >= (shouted ? 2 : FEWEST_HEADLINE_WORDS);
}

/** A short quotation may be a title or a word under discussion. A long one is ordinary speech. */
function freezeQuotation(opener: Token): void {
  const closers = CLOSERS.get(opener.key);
  if (!closers || (opener.before.end === opener.start && !(opener.before.tags & BREAK))) return;
  let closer = opener.after;
  for (let count = 0; closer === EDGE || !closers.includes(closer.key); count++, closer = closer.after) {
    if (count > LONGEST_TITLE) return;
  }
  for (let token = opener.after; token !== closer; token = token.after) token.frozen = true;
}

function freezeName(word: Token): void {
  word.frozen = true;
  word.tags = word.tags & POSSESSIVE ? DET | NAME : NAME | NOMINAL;
}

/** In a headline only its ending shows that `SWIFT PACKING CO` is a name. */
function freezeCompany(ending: Token): void {
  let word = ending.before;
  for (let count = 0; count < LONGEST_TITLE && !(word.tags & (BREAK | PREP)); count++, word = word.before)
    word.frozen = true;
}

const isHandle = ({ key, before, start }: Token) =>
  key === 'rt' || ((before.key === '@' || before.key === '#') && before.end === start);

/** The handles that open a post stand outside its first sentence. */
function freezeHandle(word: Token): void {
  freezeName(word);
  const leads = (word.key === 'rt' ? word.before : word.before.before).tags & STOP && word.before.key !== '#';
  if (!leads) return;
  word.tags = BREAK | STOP;
  if (word.after.key === ':') word.after.tags |= STOP;
}

function opensSentence(word: Token): boolean {
  for (let mark = word.before; mark.tags & BREAK; mark = mark.before) {
    if (mark.tags & STOP || mark.key === ':') return true;
  }
  return false;
}

/** Whether a sentence's first word has its capital for being a name, as in `Swift said` or `Great Britain`. */
function seemsName({ tags, lexeme, after }: Token): boolean {
  if (tags & FUNCTION_WORD) return false;
  if (lexeme.casing === 'upper') return true;
  if (!(tags & (ADJ | NOUN))) return false;
  if (isCapitalised(after)) return true;
  if (tags & ADV || tags & TAGS.S || lexeme.key === 'police') return false;
  return after.key === 'said' || ((tags & ADJ) !== 0 && (after.tags & AUXILIARY) !== 0);
}

/** Marks names, short quotations and words that are spoken of. */
export function freezeNames(words: readonly Token[]): void {
  let inHeadline = false;
  for (const word of words) {
    if (isHandle(word)) {
      freezeHandle(word);
      continue;
    }
    const opens = opensSentence(word);
    if (word.before.tags & BREAK) freezeQuotation(word.before);
    if (opens) inHeadline = isAllCapitalised(word);
    word.inHeadline = inHeadline;
    if (!(word.tags & FUNCTION_WORD) && isMentioned(word)) word.frozen = true;
    if (inHeadline && COMPANY_ENDINGS.has(word.key)) freezeCompany(word);
    if (inHeadline || !isCapitalised(word)) continue;
    if (opens && !seemsName(word)) continue;
    // Chat capitalises the odd function word, and a title has them too: they keep their class, and their place.
    if (word.tags & FUNCTION_WORD && !(word.tags & POSSESSIVE) && word.lexeme.casing === 'capital') word.frozen = true;
    else freezeName(word);
  }
}
