import type { Rewording } from '../../core/language.ts';
import { ROLE } from './grammar.ts';
import { HOLD, has, isTag, opensClause, type Row } from './row.ts';

const LONGEST_SPEAKER = 4;
const SHORTEST_QUOTATION = 3;
const NO_SPEAKER = ROLE.function | ROLE.preposition | ROLE.verb | ROLE.time | ROLE.woman;

/** Adds the "says" that a headline leaves out between a man's name or office and his words. */
export function addSpeaker(row: Row, first: number, found: Rewording[]): void {
  const { text, words, holds } = row;
  const word = words[first]!;
  if (word.follows || !has(word, ROLE.name | ROLE.agent) || /^[وبل]ال|^لل|ة$/.test(word.text)) return;
  if (!opensClause(row, word)) return;
  for (let at = first; at < first + LONGEST_SPEAKER && at + SHORTEST_QUOTATION < words.length; at++) {
    const { end, entry, follows } = words[at]!;
    if ((at > first && !follows) || entry.hasAnd || entry.roles & NO_SPEAKER || !entry.isArabic) return;
    // A verb or a listener would leave no room for another verb.
    if (at > first && /^[يل]/.test(entry.key) && !has(words[at], ROLE.name)) return;
    if (!/^ ?:/.test(text.slice(end, end + 2))) continue;
    if (holds[at + 1] === HOLD.frozen && holds[at + 2] === HOLD.frozen) return;
    const start = word.start - (isTag(row, word) ? 1 : 0);
    found.push({ kind: 'insert', start, end: start, options: ['قال ', 'يقول '], confidence: 0.7 });
    return;
  }
}
