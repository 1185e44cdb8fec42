import type { Rewording } from '../../core/language.ts';
import { VARIETY } from './dialects.ts';
import { fits } from './fits.ts';
import { ROLE } from './grammar.ts';
import { attach } from './inflect.ts';
import { normalForm, stripMarks } from './normal-form.ts';
import { optionsOf, type Reading } from './readings.ts';
import { HOLD, has, next, type Row } from './row.ts';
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

function confidenceOf({ group, tail }: Reading): number {
  if (group.fromUser) return 1;
  if (group.isLoose) return 0.7;
  return tail.length > 0 || group.after || group.before ? 0.95 : 0.85;
}

/** Whether an option would say again what its partner says, as in "رائع وممتاز". */
function repeatsPartner({ words }: Row, first: number, last: number, option: string): boolean {
  return words[last + 1]?.text === `و${option}` || (option[0] === 'و' && words[first - 1]?.text === option.slice(1));
}

function onlyAdds(written: string, option: string): boolean {
  return option.length > written.length + 1 && ` ${normalForm(option)} `.includes(` ${normalForm(written)} `);
}

/** Of the readings of one stretch: the user's, unless it has several senses there; or else the best confirmed. */
function prefer(readings: Reading[]): Reading | undefined {
  const senses = readings.filter(({ group }) => group.fromUser);
  if (senses.length === 1 && optionsOf(senses[0]!).length > 0) return senses[0];
  const all = readings.filter(({ group }) => !group.fromUser);
  const builtIn = all.some(({ group }) => !group.isLoose) ? all.filter(({ group }) => !group.isLoose) : all;
  return builtIn.find(({ group }) => group.after || group.before || group.wordClass === 'action') ?? builtIn[0];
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
  const reading = prefer(chosen);
  if (!reading) return;
  const fresh = optionsOf(reading)
    .filter(({ isFormal }) => !isFormal || row.varieties === VARIETY.standard)
    .map(({ text }) => text)
    .filter((text) => !repeatsPartner(row, first, longest, text));
  const [end, finished] = finish(row, longest, reading, fresh);
  const written = row.text.slice(word.start, end);
  const confidence = confidenceOf(reading);
  const options = finished.map((option) => inStyleOf(written, option)).filter((option) => option !== written);
  // Such as يوم أمس for أمس.
  const longer = options.filter((option) => onlyAdds(written, option));
  const shorter = options.filter((option) => onlyAdds(option, written));
  const others = options.filter((option) => !longer.includes(option) && !shorter.includes(option));
  if (shorter.length > 0) found.push({ kind: 'delete', start: word.start, end, options: shorter, confidence });
  if (longer.length > 0) found.push({ kind: 'insert', start: word.start, end, options: longer, confidence });
  if (others.length > 0) found.push({ kind: 'replace', start: word.start, end, options: others, confidence });
  // The words of a phrase are not replaced one by one.
  if (reading.tail.at(-1)?.length !== 1) row.holds.fill(HOLD.frozen, first + 1, longest + 1);
}
