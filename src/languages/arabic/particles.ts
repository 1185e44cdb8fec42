import type { Rewording } from '../../core/language.ts';
import { VARIETY } from './dialects.ts';
import { isFree, next, previous, type Row } from './row.ts';

/** Standard Arabic marks the future with س or with سوف. */
export function addFuture(row: Row, at: number, found: Rewording[]): void {
  const word = row.words[at]!;
  const { key, stem, isFuture } = word.entry;
  if ((!isFuture && stem !== 'سوف') || !(row.varieties & VARIETY.standard) || !isFree(row, at, at)) return;
  const conjunction = key[0] === 'و' ? 'و' : '';
  const verb = isFuture ? word : next(row, at);
  if (!verb || (!isFuture && !/^[يتنا].../.test(verb.entry.key))) return;
  const option = isFuture ? `سوف ${word.text.slice(conjunction.length + 1)}` : `س${verb.text}`;
  found.push({ kind: 'replace', start: word.start, end: verb.end, options: [conjunction + option], confidence: 0.92 });
}

/** Egyptian marks it with ه or with ح. */
export function addEgyptianFuture(row: Row, at: number, found: Rewording[]): void {
  const { text, start, end, entry } = row.words[at]!;
  if (entry.marker !== VARIETY.egyptian || row.varieties !== VARIETY.egyptian || !isFree(row, at, at)) return;
  const [, and, mark, verb] = /^(و?)([هح])([يتن].{3,})$/.exec(text) ?? [];
  if (!verb) return;
  found.push({ kind: 'replace', start, end, options: [and + (mark === 'ه' ? 'ح' : 'ه') + verb], confidence: 0.7 });
}

const BEFORE_PERFECT = /^و?(?:[بل]?ان(?:ه|ها|هم|ني|نا)|كانت?|كنت)$/;

/** A past tense may have قد after أنه or كان, or do without it. */
export function addPerfect(row: Row, at: number, found: Rewording[]): void {
  const word = row.words[at]!;
  const before = (word.entry.isPast || word.entry.key === 'قد') && previous(row, at);
  if (!before || row.varieties !== VARIETY.standard || !BEFORE_PERFECT.test(before.entry.key)) return;
  const verb = word.entry.key === 'قد' ? next(row, at) : word;
  if (!verb || verb.entry.hasAnd || !isFree(row, at, at) || !verb.entry.isPast) return;
  const { start } = word;
  if (verb === word) found.push({ kind: 'insert', start, end: start, options: ['قد '], confidence: 0.7 });
  else if (before.text.includes('أن')) {
    found.push({ kind: 'delete', start, end: verb.start, options: [''], confidence: 0.7 });
  }
}
