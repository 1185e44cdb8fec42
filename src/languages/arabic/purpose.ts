import type { Rewording } from '../../core/language.ts';
import { VARIETY } from './dialects.ts';
import { ROLE } from './grammar.ts';
import { attach } from './inflect.ts';
import { has, hasBefore, isFree, isTag, next, nextOrTag, previous, type Row } from './row.ts';

/** "In order to" is ل, من أجل or بهدف before a verbal noun, unless a word nearby asks for that ل. */
export function addPurpose(row: Row, at: number, found: Rewording[]): void {
  const word = row.words[at]!;
  if (!has(word, ROLE.deed) || !(row.varieties & VARIETY.standard) || !isFree(row, at, at)) return;
  const before = previous(row, at);
  if (!before || (!before.entry.isArabic && !isTag(row, before))) return;
  const { text, start, end, entry } = word;
  if (before.entry.key === 'اجل' && previous(row, at - 1)?.text === 'من' && !entry.hasAnd) {
    const options = [attach('ل', text)];
    found.push({ kind: 'replace', start: row.words[at - 2]!.start, end, options, confidence: 0.8 });
  }
  if (text[0] !== 'ل' || has(word, ROLE.whole)) return;
  // A definite one is surely a purpose only with a preposition of its own: للحصول على.
  const isComplete = entry.isDefinite ? has(next(row, at), ROLE.governing) : nextOrTag(row, at) !== undefined;
  if (!isComplete || has(before, ROLE.function) || hasBefore(row, at, ROLE.li)) return;
  const noun = entry.isDefinite ? `ا${text.slice(1)}` : text.slice(1);
  found.push({ kind: 'replace', start, end, options: [`من أجل ${noun}`], confidence: 0.82 });
  found.push({ kind: 'replace', start, end, options: [`بهدف ${noun}`], confidence: 0.7 });
}
