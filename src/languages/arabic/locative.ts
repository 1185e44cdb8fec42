import type { Rewording } from '../../core/language.ts';
import { VARIETY } from './dialects.ts';
import { ROLE } from './grammar.ts';
import { has, isFree, next, previous, type Row } from './row.ts';

/** Standard Arabic says "in" a place with في or with ب. The reverse is unsafe, as many verbs take ب. */
export function addLocative(row: Row, at: number, found: Rewording[]): void {
  const word = row.words[at]!;
  const place = next(row, at);
  if (word.entry.key !== 'في' || !place || !isFree(row, at, at) || row.varieties & VARIETY.egyptian) return;
  if (!has(place, ROLE.place | ROLE.venue) || !previous(row, at)) return;
  found.push({ kind: 'replace', start: word.start, end: place.end, options: [`ب${place.text}`], confidence: 0.6 });
}
