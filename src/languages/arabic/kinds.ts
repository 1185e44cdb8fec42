import type { Rewording } from '../../core/language.ts';
import { ROLE } from './grammar.ts';
import { has, isFree, previous, type Row } from './row.ts';

/**
 * Adds or drops the word that says what a name is: في حلب, في مدينة حلب. Only a preposition is sure to leave room for
 * one, and the name itself stays as it is.
 */
export function addKind(row: Row, at: number, found: Rewording[]): void {
  const { entry, start } = row.words[at]!;
  const before = entry.kind && previous(row, at);
  if (!before) return;
  if (has(before, ROLE.preposition)) {
    found.push({ kind: 'insert', start, end: start, options: [`${entry.kind} `], confidence: 0.8 });
  } else if (
    before.text === entry.kind &&
    has(previous(row, at - 1), ROLE.preposition) &&
    isFree(row, at - 1, at - 1)
  ) {
    found.push({ kind: 'delete', start: before.start, end: start, options: [''], confidence: 0.8 });
  }
}
