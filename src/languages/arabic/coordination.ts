import type { Rewording } from '../../core/language.ts';
import { VARIETY } from './dialects.ts';
import { ROLE } from './grammar.ts';
import { has, isFree, next, nextOrTag, previous, type Row } from './row.ts';
import type { ArabicWord } from './words.ts';

const SHAPES = [/يه$/, /ي$/, /ات$/, /ين$/, /^ت..ي.$/, /^ا...?.?ا.$/, /^..ا.ه$/];

const INDEFINITE_SHAPES = [
  /^[^بل].{2,}يا$/,
  /^[^بل].{2,}يه$/,
  /^[^بل].{2,}ات$/,
  /^م.{2,}[يو]ن$/,
  /^ي.{3,}ون$/,
  /^ت..ي.$/,
  /^[^بلتين].ي.$/,
  /^[^بلتين].ي.ه$/,
  /^[^بلتين].ا.ه$/,
  /^م..و.$/,
];

const arePlaces = (first: ArabicWord, second: ArabicWord) => has(first, ROLE.place) && has(second, ROLE.place);

function areAlike(before: ArabicWord | undefined, first: ArabicWord, second: ArabicWord): boolean {
  if (has(before, ROLE.negator | ROLE.intensifier) || has(first, ROLE.function) || has(second, ROLE.function))
    return false;
  if (has(first, ROLE.gradable) && has(second, ROLE.gradable)) {
    return first.entry.key.endsWith('ه') === second.entry.key.endsWith('ه');
  }
  if (/^(?:عشر|ثلاث|اربع|خمس|ست|سبع|ثمان|تسع)[يو]ن$/.test(second.entry.stem)) return false;
  if (arePlaces(first, second)) return !has(before, ROLE.agent | ROLE.venue | ROLE.institution);
  if (!first.entry.isDefinite && !second.entry.isDefinite) {
    const isBuiltAlike = (shape: RegExp) => shape.test(first.entry.key) && shape.test(second.entry.stem);
    return !has(first, ROLE.name) && !has(before, ROLE.name | ROLE.number) && INDEFINITE_SHAPES.some(isBuiltAlike);
  }
  if (!first.entry.key.startsWith('ال') || !/^و?ال(?!له$)/.test(second.entry.key)) return false;
  if (!before || has(before, ROLE.preposition | ROLE.verb | ROLE.deed)) return true;
  if (!before.entry.isDefinite && !has(before, ROLE.agent | ROLE.institution | ROLE.venue | ROLE.function)) {
    return (
      !/(?:ي|ين|ون)$/.test(first.entry.key) &&
      !/[يو]ن$/.test(second.entry.key) &&
      !/يه?$/.test(second.entry.key) &&
      !has(second, ROLE.agent | ROLE.institution)
    );
  }
  // After a noun, the second item might be paired with that noun instead, unless the two are built alike.
  return SHAPES.some((shape) => shape.test(first.entry.stem) && shape.test(second.entry.stem));
}

/** What follows would go with both items, or with neither. */
function endsPair(first: ArabicWord, second: ArabicWord, after: ArabicWord | undefined): boolean {
  if (!after?.entry.isArabic || after.entry.hasAnd || after.entry.key === 'في') return true;
  const areAdjectives = /يه?$/.test(first.entry.key) && /يه?$/.test(second.entry.key);
  return (areAdjectives || arePlaces(first, second)) && !after.entry.key.startsWith('ال') && has(after, ROLE.function);
}

/** Turns "A وB", "A و B" and "A أو B" round, where nothing after B belongs to it alone. */
export function addPairSwap(row: Row, at: number, found: Rewording[]): void {
  const first = row.words[at]!;
  const link = next(row, at);
  if (!link || (!link.entry.hasAnd && link.entry.key !== 'او') || first.entry.hasAnd) return;
  const isJoined = link.entry.key.length > 2;
  const last = at + (isJoined ? 1 : 2);
  const second = next(row, last - 1);
  if (!second || !isFree(row, at, last) || !endsPair(first, second, nextOrTag(row, last))) return;
  if (!areAlike(previous(row, at), first, second) || first.entry.stem === second.entry.stem) return;
  const secondStart = second.start + (isJoined ? 1 : 0);
  const { text } = row;
  const options = [text.slice(secondStart, second.end) + text.slice(first.end, secondStart) + first.text];
  found.push({ kind: 'swap', start: first.start, end: second.end, options, confidence: 0.68 });
}

/** Adds "also" before the last of some nouns, unless they are the two sides of بين, of a dual or of a call. */
export function addAlso(row: Row, at: number, found: Rewording[]): void {
  const word = row.words[at]!;
  if (!word.text.startsWith('وال') || row.varieties !== VARIETY.standard || row.roles & ROLE.negator) return;
  const before = previous(row, at);
  if (!/^و?ال/.test(before?.text ?? '') || !isFree(row, at - 1, at) || next(row, at)?.entry.isArabic) return;
  if (/^ ?["«“(#]/.test(row.text.slice(word.end, word.end + 2))) return;
  if (/(?:يه?|له|كثير|مزيد)$/.test(word.entry.key) || has(word, ROLE.function)) return;
  if (
    row.words
      .slice(Math.max(0, at - 6), at)
      .some(({ entry }) => entry.stem === 'بين' || /^(?:مجلسي|كلا|كلتا|ايها)$/.test(entry.key))
  )
    return;
  const options = ['وكذلك', 'وأيضا'].map((also) => `${also} ${word.text.slice(1)}`);
  found.push({ kind: 'insert', start: word.start, end: word.end, options, confidence: 0.55 });
}

/** The last word of a clause such as "الغرفة نظيفة جدا" that starts at a word, or -1. */
function endOfVerdict(row: Row, at: number): number {
  if (!row.words[at]!.entry.isDefinite || !has(next(row, at), ROLE.gradable)) return -1;
  return at + (has(next(row, at + 1), ROLE.intensifier) ? 2 : 1);
}

/** Turns two short verdicts round: الغرفة نظيفة والخدمة سريعة. */
export function addClauseSwap(row: Row, at: number, found: Rewording[]): void {
  const { text, words } = row;
  const middle = previous(row, at) || !words[at]!.text.startsWith('ال') ? -1 : endOfVerdict(row, at);
  const second = middle < 0 ? undefined : next(row, middle);
  const last = second?.text.startsWith('وال') ? endOfVerdict(row, middle + 1) : -1;
  if (last < 0 || (next(row, last) && !next(row, last)!.text.startsWith('وال'))) return;
  const [{ start }, { end }] = [words[at]!, words[last]!];
  const options = [`${text.slice(second!.start + 1, end)} و${text.slice(start, words[middle]!.end)}`];
  found.push({ kind: 'swap', start, end, options, confidence: 0.7 });
}
