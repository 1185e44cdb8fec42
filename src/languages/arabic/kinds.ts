import type { Rewording } from '../../core/language.ts';
import { ROLE } from './grammar.ts';
import { has, isFree, isTag, next, opensClause, previous, type Row } from './row.ts';

/** Only a preposition before a name, or its verb after it, is sure to leave room for another word. */
function hasRoom(row: Row, at: number): boolean {
  const word = row.words[at]!;
  const before = isTag(row, word) && row.words[at - 1]?.end === word.start - 2 ? row.words[at - 1] : previous(row, at);
  // Elsewhere a city often stands for its government or its team.
  if (word.entry.kind === 'مدينة') return /^(?:في|الي|داخل)$/.test(before?.entry.key ?? '') || before?.text === 'من';
  // After في or على, a company's name often stands for its site or its product.
  if (word.entry.kind === 'شركة' && /^(?:في|علي|عبر)$/.test(before?.entry.key ?? '')) return false;
  // An adjective would have to agree with the new word.
  if (next(row, at)?.entry.isDefinite && word.entry.kind === 'شركة') return false;
  if (has(before, ROLE.preposition)) return true;
  const verb = next(row, at);
  // The verb must agree with the new word too.
  const person = word.entry.kind!.endsWith('ة') ? 'ت' : 'ي';
  return opensClause(row, word) && has(verb, ROLE.verb) && verb!.text[0] === person;
}

/** Adds or drops the word that says what a name is: في حلب, في مدينة حلب. The name itself stays as it is. */
export function addKind(row: Row, at: number, found: Rewording[]): void {
  const word = row.words[at]!;
  const { kind } = word.entry;
  if (!kind || row.roles & ROLE.sacred) return;
  const before = previous(row, at);
  const start = word.start - (isTag(row, word) ? 1 : 0);
  if (hasRoom(row, at)) found.push({ kind: 'insert', start, end: start, options: [`${kind} `], confidence: 0.8 });
  else if (before?.text === kind && has(previous(row, at - 1), ROLE.preposition) && isFree(row, at - 1, at - 1)) {
    found.push({ kind: 'delete', start: before.start, end: start, options: [''], confidence: 0.8 });
  }
}
