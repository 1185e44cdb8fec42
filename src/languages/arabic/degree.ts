import type { Rewording } from '../../core/language.ts';
import { VARIETY } from './dialects.ts';
import { ROLE } from './grammar.ts';
import { has, hasBefore, isFree, next, previous, type Row } from './row.ts';
import { VERY, wordingsFor } from './wordings.ts';

/** Adds or drops "very" after an adjective that has degrees, except near a negator: "not very good" is the milder. */
export function addDegree(row: Row, at: number, found: Rewording[]): void {
  const word = row.words[at]!;
  if (!has(word, ROLE.gradable) || !isFree(row, at, at) || hasBefore(row, at, ROLE.negator)) return;
  const after = next(row, at);
  if (has(after, ROLE.intensifier)) {
    if (after!.entry.hasAnd) return;
    if (!has(next(row, at + 1), ROLE.intensifier) && next(row, at + 1)?.entry.key !== 'لدرجه') {
      found.push({ kind: 'delete', start: word.end, end: after!.end, options: [''], confidence: 0.6 });
    }
  } else if (previous(row, at) && !has(previous(row, at), ROLE.intensifier | ROLE.preposition)) {
    if (after && !after.entry.hasAnd && !has(after, ROLE.preposition)) return;
    // Elsewhere it may be a state, a name or part of a term, as in تنام مرتاح.
    if (has(previous(row, at), ROLE.verb) || previous(row, at)!.entry.key === 'يا') return;
    if (word.entry.hasAnd && !has(previous(row, at), ROLE.gradable)) return;
    const options = wordingsFor(row.varieties, VERY).map((very) => ` ${very}`);
    found.push({ kind: 'insert', start: word.end, end: word.end, options, confidence: 0.7 });
  }
}

/** Drops a word of emphasis from the end of a clause in dialect: غالي والله. */
export function addLastFiller(row: Row, at: number, found: Rewording[]): void {
  const word = row.words[at]!;
  if (!has(word, ROLE.filler) || row.varieties & VARIETY.standard || next(row, at) || !isFree(row, at, at)) return;
  const before = previous(row, at);
  if (
    !before ||
    !previous(row, at - 1) ||
    has(before, ROLE.function | ROLE.negator) ||
    /^(?:طب|صراحه)$/.test(word.entry.key)
  )
    return;
  found.push({ kind: 'delete', start: before.end, end: word.end, options: [''], confidence: 0.7 });
}
