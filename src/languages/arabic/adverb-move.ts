import type { Rewording } from '../../core/language.ts';
import { ROLE } from './grammar.ts';
import { HOLD, has, isTag, opensClause, type Row } from './row.ts';
import type { ArabicWord } from './words.ts';

const SHORTEST_REST = 2;
const LONGEST_CLAUSE = 10;
/** A word that joins on another clause, which the moved words would then seem to belong to. */
const JOINS =
  /^(?:و|[بل]?ان(?:ه|ها|هم|ك|ي|نا)?$|الذي|التي|الل?ي$|لو$|اذا$|لما$|ع(?:ل)?شان|حتي$|ثم$|فمن$|فهل$|الله$|يا$|من$|قال|يقول)/;
const OWNS_TIME = /^(?:ال)?(?:يوم|مساء|صباح|ليل|حلق|مبارا|ماتش|عدد|هذا|هذه|طول|طوال|اخبار|صحف|سعر|اسعار|موعد)/;
const ASIDE = /^(?:للاسف|بصراحه|طبعا|بجد)$/;

/** How many words at the end of a clause may open it instead: a time, an aside or a call. */
function movableEnd(clause: readonly ArabicWord[]): number {
  const [before, last] = clause.slice(-2) as [ArabicWord, ArabicWord];
  if (before.text === 'يا') return has(last, ROLE.function) || /^(?:تري|ريت|ر+ب+|الله)$/.test(last.entry.key) ? 0 : 2;
  if (ASIDE.test(last.entry.key)) return 1;
  if (!has(last, ROLE.time) || has(before, ROLE.function | ROLE.preposition) || last.entry.hasAnd) return 0;
  const isSentence = clause.some((word) => has(word, ROLE.verb) || word.entry.isFuture || word.entry.marker);
  return isSentence && !clause.some(({ entry }) => OWNS_TIME.test(entry.key) && entry !== last.entry) ? 1 : 0;
}

/** Moves a time, an aside or a call from the end of a plain clause to its start, or an aside the other way. */
export function addAdverbMove(row: Row, first: number, found: Rewording[]): void {
  const { text, words, holds } = row;
  const opener = words[first]!;
  let end = first + 1;
  while (end - first <= LONGEST_CLAUSE && words[end]?.follows && words[end]!.entry.isArabic) end++;
  if (end - first <= SHORTEST_REST || end - first > LONGEST_CLAUSE || isTag(row, opener)) return;
  const clause = words.slice(first, end);
  const last = clause.at(-1)!;
  const isAsideFirst = ASIDE.test(opener.entry.key);
  const size = isAsideFirst ? 0 : movableEnd(clause);
  if (!isAsideFirst && size === 0) return;
  const isWhole = /^ ?(?:$|["!؟?]|\.(?!\.)|http|#\S+_|\p{Extended_Pictographic})/u.test(
    text.slice(last.end, last.end + 30),
  );
  if (!isWhole || holds[first] === HOLD.frozen || !opensClause(row, opener)) return;
  const rest = isAsideFirst ? clause.slice(1) : clause.slice(0, -size);
  if (rest.length < SHORTEST_REST + (isAsideFirst ? 1 : 0) || has(rest.at(-1), ROLE.preposition | ROLE.negator)) return;
  if (rest.some((word) => JOINS.test(word.entry.key) || has(word, ROLE.sacred | ROLE.filler))) return;
  if (size !== 2 && rest.some((word) => has(word, ROLE.question | ROLE.time))) return;
  const body = text.slice(rest[0]!.start, rest.at(-1)!.end);
  const option = isAsideFirst ? `${body} ${opener.text}` : `${text.slice(clause.at(-size)!.start, last.end)} ${body}`;
  found.push({ kind: 'swap', start: opener.start, end: last.end, options: [option], confidence: 0.65 });
}
