import type { Rewording } from '../../core/language.ts';
import { suits, VARIETY } from './dialects.ts';
import { ROLE } from './grammar.ts';
import { isVerb } from './group.ts';
import { attach, isDefinite } from './inflect.ts';
import { stripMarks } from './normal-form.ts';
import { optionsOf, type Reading } from './readings.ts';
import { HOLD, has, isAmong, next, previous, type Row } from './row.ts';
import type { ArabicWord } from './words.ts';

const THAT = /^ان(?:ه|ها|هم|ك|كم|ي|ني|نا)?$/;

/** The index of the reading's last word, or -1. A last ب or ل is the clitic of a definite noun. */
function matchTail(row: Row, first: number, { tail }: Reading): number {
  for (let i = 0; i < tail.length; i++) {
    const key = next(row, first + i)?.entry.key;
    const wanted = tail[i]!;
    if (key === undefined || row.holds[first + i + 1] === HOLD.frozen) return -1;
    if (key === wanted) continue;
    if (i < tail.length - 1) return -1;
    if (wanted === 'ان' ? !THAT.test(key) : !key.startsWith(wanted === 'ب' ? 'بال' : wanted === 'ل' ? 'لل' : ' ')) {
      return -1;
    }
  }
  return first + tail.length;
}

function fitsVerb(row: Row, at: number, { group, member, forms, conjunction }: Reading): boolean {
  if (row.varieties === VARIETY.standard && /^[بهحك]/.test(forms[0]!.prefix)) return false;
  if (!conjunction && has(previous(row, at), ROLE.preposition) && previous(row, at)!.entry.key !== 'من') return false;
  if (group.wordClass === 'intransitive' || member.tail.length > 0) return true;
  // A preposition may give the verb another sense, and its synonym would not take it.
  const after = next(row, at);
  return !has(after, ROLE.governing) && !/^(?:بال|لل)/.test(after?.entry.key ?? '');
}

function fitsNominal(row: Row, at: number, { group, member, forms }: Reading): boolean {
  const { prefix, suffix } = forms[0]!;
  // Many writers put ه for ة, so it is a pronoun only in a text that has ة elsewhere.
  if (suffix === 'ه' && !member.head.endsWith('ة') && !row.text.includes('ة')) return false;
  if (!member.flags.includes('?') || isDefinite(prefix)) return true;
  if (group.wordClass === 'noun' || group.wordClass === 'plural') {
    return prefix !== '' || has(previous(row, at), ROLE.preposition);
  }
  return has(next(row, at), ROLE.intensifier) || (suffix === 'ة' && previous(row, at) !== undefined);
}

function fits(row: Row, first: number, last: number, reading: Reading): boolean {
  const { wordClass, varieties, after, before, unless, fromUser } = reading.group;
  if (!suits(varieties, row.varieties) || row.holds[first] === HOLD.frozen) return false;
  if (first === last && row.holds[first] === HOLD.fixed && !after && !before) return false;
  if (first === last && fromUser && has(row.words[first], ROLE.function)) return false;
  const left = previous(row, first);
  const right = next(row, last);
  if (after && !(left && !reading.conjunction && isAmong(left.entry, after))) return false;
  if (before && !(right && isAmong(right.entry, before))) return false;
  if (unless && ((left && isAmong(left.entry, unless)) || (right && isAmong(right.entry, unless)))) return false;
  if (wordClass === 'opener') return !left?.entry.isArabic || reading.conjunction !== '';
  if (wordClass === 'closer') return !right?.entry.isArabic || right.entry.key[0] === 'و' || has(right, ROLE.function);
  return isVerb(wordClass) ? fitsVerb(row, first, reading) : fitsNominal(row, first, reading);
}

/** Keeps the writer's habit of marking tanween on a last alif. */
function inStyleOf(written: string, option: string): string {
  return written.includes('ً') && !option.includes(' ') && /(?<![هنذو]|ربم|عندم|حينم)ا$/.test(option)
    ? `${option}ً`
    : option;
}

/** Passes on what the last matched word holds besides the reading: a pronoun on أن, or the noun under a clitic. */
function finish(row: Row, last: number, { tail }: Reading, options: string[]): [end: number, options: string[]] {
  const word = row.words[last]!;
  const wanted = tail.at(-1) ?? word.entry.key;
  if (wanted === 'ان' && word.entry.key !== wanted) {
    const pronoun = stripMarks(word.text).slice(2);
    return [word.end, options.filter((option) => /[أإ]ن$/.test(option)).map((option) => option + pronoun)];
  }
  const isClitic = wanted !== word.entry.key;
  if (!isClitic && !options.some((option) => option.endsWith('ـ'))) return [word.end, options];
  const object: ArabicWord | undefined = isClitic ? word : next(row, last);
  const takesClitic = object?.entry.isArabic && !has(object, ROLE.function | ROLE.number);
  if (!isClitic && !takesClitic) return [word.end, options.filter((option) => !option.endsWith('ـ'))];
  const noun = isClitic ? (wanted === 'ل' ? 'ا' : '') + word.text.slice(1) : object!.text;
  const join = (option: string) =>
    option.endsWith('ـ') ? option.slice(0, -2) + attach(option.at(-2)!, noun) : `${option} ${noun}`;
  return [object!.end, options.map(join)];
}

function confidenceOf({ group, tail }: Reading, rivals: number): number {
  // A word in several of the user's groups has several senses.
  if (group.fromUser) return 1 / rivals;
  return tail.length > 0 || group.after || group.before ? 0.95 : 0.85;
}

/** Whether an option would say again what its partner says, as in "رائع وممتاز". */
function repeatsPartner({ words }: Row, first: number, last: number, option: string): boolean {
  return words[last + 1]?.text === `و${option}` || (option[0] === 'و' && words[first - 1]?.text === option.slice(1));
}

/** Of the readings of one stretch, the user's come first, then those that the neighbours confirm. */
function prefer(readings: Reading[]): Reading[] {
  if (readings.length === 1) return readings;
  const users = readings.filter((reading) => reading.group.fromUser && optionsOf(reading).length > 0);
  if (users.length > 0) return users;
  const confirmed = readings.filter(({ group }) => group.after ?? group.before);
  return confirmed.length > 0 ? confirmed : readings;
}

/** Adds the replacements that start at one word. The longest wording that fits settles the sense. */
export function addReplacements(row: Row, first: number, found: Rewording[]): void {
  const word = row.words[first]!;
  if (!word.entry.phrases && word.entry.readings.length === 0) return;
  const phrases = word.entry.phrases?.get(next(row, first)?.entry.key ?? '');
  const readings = phrases ? [...phrases, ...word.entry.readings] : word.entry.readings;
  let longest = -1;
  let chosen: Reading[] = [];
  for (const reading of readings) {
    const last = matchTail(row, first, reading);
    if (last < Math.max(longest, first) || !fits(row, first, last, reading)) continue;
    if (last > longest) [longest, chosen] = [last, []];
    chosen.push(reading);
  }
  if (longest < 0) return;
  chosen = prefer(chosen);
  for (const reading of chosen) {
    const fresh: string[] = [];
    for (const { text, isFormal } of optionsOf(reading)) {
      if ((!isFormal || row.varieties === VARIETY.standard) && !repeatsPartner(row, first, longest, text))
        fresh.push(text);
    }
    const [end, finished] = finish(row, longest, reading, fresh);
    const written = row.text.slice(word.start, end);
    const options = finished.map((option) => inStyleOf(written, option)).filter((option) => option !== written);
    if (options.length === 0) continue;
    found.push({ kind: 'replace', start: word.start, end, options, confidence: confidenceOf(reading, chosen.length) });
  }
  // The words of a phrase are not replaced one by one.
  if (chosen[0]!.tail.at(-1)?.length !== 1) {
    for (let at = first + 1; at <= longest; at++) row.holds[at] = HOLD.frozen;
  }
}
