import type { Rewording } from '../../core/language.ts';
import { VARIETY } from './dialects.ts';
import { ROLE } from './grammar.ts';
import { attach } from './inflect.ts';
import { has, isFree, next, previous, type Row } from './row.ts';
import type { ArabicWord } from './words.ts';

const { standard, egyptian, gulf, levantine, maghrebi } = VARIETY;

function cliticFor({ varieties }: Row, word: ArabicWord, noun: ArabicWord): string | undefined {
  const isDefinite = noun.entry.key.startsWith('ال') && !has(noun, ROLE.function | ROLE.time);
  if (word.entry.key === 'في') {
    const isPlace = has(noun, ROLE.place | ROLE.venue);
    if (!isDefinite && !isPlace) return undefined;
    if (varieties === maghrebi) return 'ف';
    // Standard Arabic has ب only for "in" a place, and Egyptian keeps في.
    return (varieties & standard ? isPlace : varieties & (gulf | levantine)) ? 'ب' : undefined;
  }
  if (word.text === 'على')
    return isDefinite && varieties & (egyptian | levantine) && !(varieties & standard) ? 'ع' : undefined;
  // In dialect, الى is as often "who".
  const isTo = word.text === 'إلى' || (word.text === 'الى' && varieties === standard);
  return isTo && (isDefinite || has(noun, ROLE.place)) ? 'ل' : undefined;
}

/** Shortens في, على or إلى to a clitic. The reverse is unsafe, as ب and ل have many more senses. */
export function addPreposition(row: Row, at: number, found: Rewording[]): void {
  const word = row.words[at]!;
  const noun = next(row, at);
  if (!has(word, ROLE.preposition) || !noun || !previous(row, at)?.entry.isArabic || !isFree(row, at, at)) return;
  const clitic = cliticFor(row, word, noun);
  if (!clitic) return;
  const options = [attach(clitic, noun.text)];
  found.push({
    kind: 'replace',
    start: word.start,
    end: noun.end,
    options,
    confidence: 0.75,
  });
}

/** Standard Arabic marks the future with س or with سوف. */
export function addFuture(row: Row, at: number, found: Rewording[]): void {
  const word = row.words[at]!;
  const { key, stem, isFuture } = word.entry;
  if ((!isFuture && stem !== 'سوف') || !(row.varieties & VARIETY.standard) || !isFree(row, at, at)) return;
  const conjunction = key[0] === 'و' ? 'و' : '';
  const verb = isFuture ? word : next(row, at);
  if (!verb || (!isFuture && !/^[يتنا].../.test(verb.entry.key))) return;
  const option = isFuture ? `سوف ${word.text.slice(conjunction.length + 1)}` : `س${verb.text}`;
  found.push({ kind: 'replace', start: word.start, end: verb.end, options: [conjunction + option], confidence: 0.8 });
}
