import type { Rewording } from '../../core/language.ts';
import { VARIETY } from './dialects.ts';
import { ROLE } from './grammar.ts';
import { has, isFree, isTag, type Row } from './row.ts';
import { asksListener } from './view.ts';
import { I_WONDER_LAST, MORE, TRULY, wordingsFor } from './wordings.ts';

const SHORTEST_TEXT = 3;
const LONGEST_QUESTION = 10;
/** Posts longer than this are often cut short with no sign of it. */
const LONGEST_UNCUT = 95;
/** Replies, calls and feelings, and texts that announce their link already. */
const NO_HEADLINE = /^"?@|تفاصيل|مزيد|رابط|هنا|الله|(?:^| )يا |!!|: *http|\p{Extended_Pictographic}/u;

/** Adds "I wonder" before a question mark. */
export function addWondering(row: Row, at: number, found: Rewording[]): void {
  const { text, words, varieties, roles } = row;
  const { end, follows } = words[at]!;
  if (!follows || !'؟?'.includes(text[text[end] === ' ' ? end + 1 : end] ?? '.') || !isFree(row, at, at)) return;
  const clause = words.slice(Math.max(0, at - LONGEST_QUESTION), at + 1);
  if (roles & ROLE.request || clause.some(({ entry }) => /^(?:تري|يا|ولا|اليس)$/.test(entry.key))) return;
  if (
    !has(
      clause.findLast((word) => !word.follows),
      ROLE.question,
    ) ||
    asksListener(clause)
  )
    return;
  const options = wordingsFor(varieties, I_WONDER_LAST).map((wondering) => ` ${wondering}`);
  found.push({ kind: 'insert', start: end, end, options, confidence: 0.55 });
}

/** Adds what may follow a text's last sentence: "honestly" in dialect, or "details" between a headline and its link. */
export function addClosing(row: Row, found: Rewording[]): void {
  const { text, words, varieties, roles } = row;
  const last = words.findLastIndex((word) => word.entry.isArabic && !isTag(row, word));
  const word = words[last];
  if (!word || last < SHORTEST_TEXT - 1 || has(word, ROLE.function | ROLE.filler) || roles & ROLE.sacred) return;
  const rest = text.slice(word.end);
  if (varieties === VARIETY.standard) {
    const link = /^[ .؟!"»”]*(?:#[ء-ي]+ ?)?(?=https?:)/.exec(rest);
    if (
      !link ||
      roles & (ROLE.personal | ROLE.question | ROLE.filler) ||
      NO_HEADLINE.test(text) ||
      link[0].includes('..')
    )
      return;
    const start = word.end + link[0].length;
    const options = MORE.map((more) => (link[0].endsWith(' ') ? more : ` ${more}`));
    found.push({ kind: 'insert', start, end: start, options, confidence: 0.5 });
  } else if (!(varieties & VARIETY.standard) && isFree(row, last, last) && !/[؟?]/.test(text)) {
    const isOver = /^ ?(?:[.!](?!\.)|\p{Extended_Pictographic}|#\S+_)/u.test(rest);
    if (roles & ROLE.filler || !(isOver || (/^[\s"]*$/.test(rest) && text.length < LONGEST_UNCUT))) return;
    // It stresses a verdict, so it must follow one.
    if (!has(word, ROLE.gradable)) return;
    const options = wordingsFor(varieties, TRULY).map((truly) => ` ${truly}`);
    found.push({ kind: 'insert', start: word.end, end: word.end, options, confidence: 0.5 });
  }
}
