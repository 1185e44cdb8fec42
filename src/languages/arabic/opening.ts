import type { Rewording } from '../../core/language.ts';
import { VARIETY } from './dialects.ts';
import { ROLE } from './grammar.ts';
import { isPastVerb } from './particles.ts';
import { has, isFree, isTag, opensClause, type Row } from './row.ts';
import { FRANKLY, I_WONDER, IN_FACT, PLEASE, wordingsFor } from './wordings.ts';

const { standard, maghrebi } = VARIETY;
const SHORTEST_STATEMENT = 4;
const ORDINARY_LENGTH = 8;

/** Calls, greetings, wishes and the middles of sentences. */
const TAKES_NO_REMARK =
  /^(?:ف(?!ي$|يه$)|(?:يا|الله|الي|رب)$|شكرا|صباح|مساء|السلام|الحمد|ربنا|مبروك|هه|اسف|لكل|للبيع|الا$|اهلا|مرحبا|تحيه|حبيب|اخي|ايها|ايتها)/;
const OPENS_STATEMENT = /^(?:ال(?!ذي|تي)|(?:هذا|هذه|هناك|نحن|كل|ليس|ليست|لم|لن|تم|كان|كانت|معظم|اغلب|بعض)$)/;
const LEAD = /^["\s:_]*(?:RT )?(?:@\w+:?\s+)*((?:#[^\s_]+_\S+\s+)*)/;
const OPENS_AFTER_TOPIC =
  /^(?:انا|احنا|نحن|انت|انتوا?|الناس|الواحد|كل|ده|دي|هذا|هذه|مفيش|محدش|لو|اتمني|اكتر|احلي|احسن)$/;
const PREDICATE = ROLE.verb | ROLE.gradable | ROLE.negator;

function chooseOpening(row: Row, at: number, isLastResort: boolean): string[] | undefined {
  const { text, words, roles, varieties } = row;
  const word = words[at]!;
  const asks = /[؟?]/.test(text);
  if (has(word, ROLE.request)) return /فضلك|سمحت|رجاء|عافاك/.test(text) ? undefined : wordingsFor(varieties, PLEASE);
  if (has(word, ROLE.question) && (asks || /^(?:هل|لماذا)$/.test(word.text)))
    return /تر[ىي] /.test(text) ? undefined : wordingsFor(varieties, I_WONDER);
  const length = words.length - at;
  // A colon shows a headline or a quotation, whose first words are no part of the statement.
  if (asks || roles & ROLE.filler || length < SHORTEST_STATEMENT || /:(?!\/)|\||\d{2}/.test(text.slice(word.start)))
    return;
  if (varieties === standard && !word.entry.hasAnd && isPastVerb(word)) return ['لقد '];
  if (word.entry.hasAnd || TAKES_NO_REMARK.test(word.entry.key)) return;
  if (!(varieties & (standard | maghrebi))) return wordingsFor(varieties, FRANKLY);
  const isReply = /^"?@/.test(text);
  if (text.includes('http') && !isReply) return;
  if (isReply || roles & ROLE.personal) return wordingsFor(varieties, FRANKLY);
  if (!(varieties & standard)) return;
  if (!(roles & PREDICATE) && !/[^.]\.\s*$| ه[وي] |!/.test(text)) return;
  if (OPENS_STATEMENT.test(word.entry.key)) return IN_FACT;
  return isLastResort && length >= ORDINARY_LENGTH && !text.includes('#') ? IN_FACT : undefined;
}

/** Adds or drops a remark at the start of the text, after any mentions. It comes last, to see what was found. */
export function addOpening(row: Row, found: Rewording[]): void {
  const at = row.words.findIndex((word) => word.entry.isArabic && !isTag(row, word));
  const word = row.words[at];
  if (!word || !isFree(row, at, at)) return;
  const [lead, topics] = LEAD.exec(row.text)!;
  // A hashtag may be the sentence's own first word, unless a subject follows it.
  if (lead.length !== word.start || (topics && !OPENS_AFTER_TOPIC.test(word.entry.key))) return;
  const second = row.words[at + 1];
  if (has(word, ROLE.filler) && second && row.words.length - at > SHORTEST_STATEMENT) {
    const isAlone =
      /^[ ،,]+$/.test(row.text.slice(word.end, second.start)) &&
      !second.entry.hasAnd &&
      !/^(?:انه?|العظيم|اعلم|اكبر)$/.test(second.entry.key);
    if (isAlone) found.push({ kind: 'delete', start: word.start, end: second.start, options: [''], confidence: 0.6 });
    return;
  }
  const options = chooseOpening(row, at, found.length === 0);
  if (options) found.push({ kind: 'insert', start: word.start, end: word.start, options, confidence: 0.5 });
}

const LONGEST_TOPIC = 4;

/** Standard Arabic may open a statement about a definite noun with إن. */
export function addEmphasis(row: Row, at: number, found: Rewording[]): void {
  const { text, words, varieties } = row;
  const { start, entry, follows } = words[at]!;
  if (follows || varieties !== standard || !entry.isDefinite || !isFree(row, at, at)) return;
  // A headline is no such statement, though what it quotes after a colon is.
  if (!text.endsWith(': ', start) && (text.includes('http') || !opensClause(row, words[at]!))) return;
  if (!/^ال(?!يوم|ان$|ذي|تي|له$)/.test(entry.key) || text.includes('؟')) return;
  for (let i = at + 1; i <= at + LONGEST_TOPIC && words[i]?.follows; i++) {
    // After إن, ون would have to become ين.
    if (
      /(?:ون|ان)$/.test(words[i - 1]!.entry.key) ||
      /^ال(?:ذي|تي|ل?ي$)|^(?:غير|بدون|دون|بلا|عدم|ما|ان)$/.test(words[i]!.entry.key)
    )
      return;
    if (!has(words[i], ROLE.verb | ROLE.negator) && !words[i]!.entry.isFuture && !/^ه[وي]$/.test(words[i]!.entry.key))
      continue;
    found.push({ kind: 'insert', start, end: start, options: ['إن '], confidence: 0.6 });
    return;
  }
}
