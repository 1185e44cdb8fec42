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
  const partner = words[last + 1];
  return (
    (partner?.entry.hasAnd === true && partner.text.slice(1) === option) ||
    (option[0] === 'و' && words[first - 1]?.text === option.slice(1))
  );
}

function onlyAdds(written: string, option: string): boolean {
  if (option.length <= written.length + 1 || !option.includes(' ')) return false;
  return ` ${normalForm(option)} `.includes(` ${normalForm(written)} `);
}

/** Such as يوم أمس for أمس, which is an insertion. */
const kindOf = (written: string, option: string) =>
  onlyAdds(written, option) ? 'insert' : onlyAdds(option, written) ? 'delete' : 'replace';

const rankOf = ({ group }: Reading) =>
  (group.isLoose ? 0 : 2) + (group.after || group.before || group.wordClass === 'action' ? 1 : 0);

/** Of the readings of one stretch: the user's, unless it has several senses there; or else the best confirmed. */
function prefer(readings: Reading[]): Reading | undefined {
  let best: Reading | undefined;
  let users: Reading | undefined;
  let senses = 0;
  for (const reading of readings) {
    if (reading.group.fromUser) {
      users = reading;
      senses++;
    } else if (!best || rankOf(reading) > rankOf(best)) best = reading;
  }
  return senses === 1 && optionsOf(users!).some(({ isDoubtful }) => !isDoubtful) ? users : best;
}

function offer(row: Row, first: number, last: number, reading: Reading, found: Rewording[]): void {
  const { start } = row.words[first]!;
  const fresh: string[] = [];
  for (const { text, isFormal, isDoubtful } of optionsOf(reading)) {
    if (isDoubtful) continue;
    if ((!isFormal || row.varieties === VARIETY.standard) && !repeatsPartner(row, first, last, text)) fresh.push(text);
  }
  const [end, finished] = finish(row, last, reading, fresh);
  const written = row.text.slice(start, end);
  const byKind: Partial<Record<Rewording['kind'], string[]>> = {};
  for (const plain of finished) {
    const option = inStyleOf(written, plain);
    if (option === written) continue;
    const kind = kindOf(written, option);
    if (byKind[kind]?.push(option)) continue;
    byKind[kind] = [option];
    found.push({ kind, start, end, options: byKind[kind], confidence: confidenceOf(reading) });
  }
}

/** Adds the replacements that start at one word. The longest wording that fits settles the sense. */
export function addReplacements(row: Row, first: number, found: Rewording[]): void {
  const { entry } = row.words[first]!;
  if ((!entry.phrases && entry.readings.length === 0) || row.holds[first] === HOLD.frozen) return;
  const phrases = entry.phrases?.get(next(row, first)?.entry.key ?? '');
  let longest = first;
  let chosen: Reading[] | undefined;
  for (const reading of phrases ? phrases.concat(entry.readings) : entry.readings) {
    const last = reading.tail.length > 0 ? matchTail(row, first, reading) : first;
    if (last < longest || !fits(row, first, last, reading)) continue;
    if (!chosen || last > longest) chosen = [];
    longest = last;
    chosen.push(reading);
  }
  const reading = chosen && prefer(chosen);
  if (!reading) return;
  offer(row, first, longest, reading, found);
  // The words of a phrase are not replaced one by one.
  if (longest > first && reading.tail.at(-1)!.length !== 1) row.holds.fill(HOLD.frozen, first + 1, longest + 1);
}
