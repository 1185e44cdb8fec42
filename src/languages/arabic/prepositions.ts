import type { Rewording } from '../../core/language.ts';
import { VARIETY } from './dialects.ts';
import { ROLE } from './grammar.ts';
import { attach } from './inflect.ts';
import { has, hasBefore, isFree, isTag, nextOrTag, previous, type Row } from './row.ts';
import type { ArabicWord } from './words.ts';

const { standard, egyptian, gulf, levantine, maghrebi } = VARIETY;
const PLACE = ROLE.place | ROLE.site;

function cliticFor(row: Row, at: number, noun: ArabicWord): string | undefined {
  const { varieties } = row;
  const word = row.words[at]!;
  const isDefinite = noun.entry.key.startsWith('ال') && !has(noun, ROLE.function | ROLE.time);
  if (word.entry.key === 'في') {
    const isPlace = has(noun, varieties & standard ? PLACE : PLACE | ROLE.venue);
    if (!isDefinite && !isPlace) return undefined;
    if (varieties === maghrebi) return 'ف';
    // Standard Arabic has ب only for "in" a place, and Egyptian keeps في.
    return (varieties & standard ? isPlace : varieties & (gulf | levantine)) ? 'ب' : undefined;
  }
  if (word.entry.key === 'علي' && (word.text === 'على' || varieties === egyptian))
    return isDefinite && varieties & (egyptian | levantine) && !(varieties & standard) ? 'ع' : undefined;
  // In dialect, الى is as often "who".
  const isTo = word.text === 'إلى' || (word.entry.key === 'الي' && varieties === standard && word.text !== 'الي');
  return isTo && (isDefinite || has(noun, PLACE | ROLE.venue | ROLE.deed)) ? 'ل' : undefined;
}

/** Shortens في, على or إلى to a clitic, which before a hashtag stands apart. */
function shorten(row: Row, at: number, found: Rewording[]): void {
  const word = row.words[at]!;
  const noun = nextOrTag(row, at);
  if (!noun?.entry.isArabic || noun.entry.hasAnd) return;
  const clitic = cliticFor(row, at, noun);
  const isIn = word.entry.key === 'في';
  if (isIn && row.varieties & standard && hasBefore(row, at, ROLE.fi, 3)) return;
  const { start } = word;
  if (clitic && !isTag(row, noun)) {
    found.push({
      kind: 'replace',
      start,
      end: noun.end,
      options: [attach(clitic, noun.text)],
      confidence: clitic === 'ع' ? 0.7 : has(noun, PLACE) || !isIn ? 0.85 : 0.74,
    });
  } else if (clitic && 'بل'.includes(clitic) && has(noun, PLACE)) {
    found.push({ kind: 'replace', start, end: word.end, options: [`${clitic}ـ`], confidence: 0.72 });
  }
}

/** Spells out ب, or the Maghrebi ف, before a place, unless a word nearby asks for that ب. */
function lengthen(row: Row, at: number, found: Rewording[]): void {
  const word = row.words[at]!;
  const { text, start, end } = word;
  const isApart = text === 'بـ' || text === 'ب';
  const isPlace = isApart
    ? has(nextOrTag(row, at), PLACE)
    : has(word, ROLE.site) && !has(word, ROLE.whole | ROLE.place);
  const isIn =
    text[0] === 'ب'
      ? isPlace && !hasBefore(row, at, ROLE.bi)
      : row.varieties === maghrebi && (isPlace || text.startsWith('فال'));
  // بالسجن is as often a court's sentence.
  if (!isIn || text === 'بالسجن' || text.includes('ـ') !== (text === 'بـ')) return;
  found.push({ kind: 'replace', start, end, options: [isApart ? 'في' : `في ${text.slice(1)}`], confidence: 0.78 });
}

/** Turns a preposition into its clitic, or a clitic into its preposition. */
export function addPreposition(row: Row, at: number, found: Rewording[]): void {
  const word = row.words[at]!;
  const isPreposition = has(word, ROLE.preposition);
  if ((!isPreposition && !'بف'.includes(word.text[0]!)) || !previous(row, at)?.entry.isArabic) return;
  if (!isFree(row, at, at)) return;
  if (isPreposition) shorten(row, at, found);
  else lengthen(row, at, found);
}
