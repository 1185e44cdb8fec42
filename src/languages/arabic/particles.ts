import type { Rewording } from '../../core/language.ts';
import { VARIETY } from './dialects.ts';
import { isVerb } from './group.ts';
import type { Reading } from './readings.ts';
import { isFree, next, previous, type Row } from './row.ts';
import type { ArabicWord } from './words.ts';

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

export function isPastVerb({ entry }: ArabicWord): boolean {
  // With وا it may be a command, and with نا "let us".
  const isPast = ({ group, forms }: Reading) =>
    isVerb(group.wordClass) && forms.every(({ prefix, suffix }) => !prefix && /^(?:تُ?)?$/.test(suffix));
  if (/^(?:ت|.ا..$)/.test(entry.stem)) return false;
  return entry.readings.some(isPast) || [...(entry.phrases?.values() ?? [])].some((readings) => readings.some(isPast));
}

const BEFORE_PERFECT = /^و?(?:[بل]?ان(?:ه|ها|هم|ني|نا)|كانت?|كنت)$/;

/** A past tense may have قد after أنه or كان, or do without it. */
export function addPerfect(row: Row, at: number, found: Rewording[]): void {
  const before = previous(row, at);
  if (!before || row.varieties !== VARIETY.standard || !BEFORE_PERFECT.test(before.entry.key)) return;
  const word = row.words[at]!;
  const verb = word.entry.key === 'قد' ? next(row, at) : word;
  if (!verb || verb.entry.hasAnd || !isFree(row, at, at) || !isPastVerb(verb)) return;
  const { start } = word;
  if (verb === word) found.push({ kind: 'insert', start, end: start, options: ['قد '], confidence: 0.7 });
  else if (before.text.includes('أن')) {
    found.push({ kind: 'delete', start, end: verb.start, options: [''], confidence: 0.7 });
  }
}
