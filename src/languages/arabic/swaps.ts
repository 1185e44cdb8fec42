import type { Rewording } from '../../core/language.ts';
import { VARIETY } from './dialects.ts';
import { ROLE } from './grammar.ts';
import { HOLD, has, next, previous, type Row } from './row.ts';
import type { ArabicWord } from './words.ts';

const LONGEST_CLAUSE = 10;

function areAlike(row: Row, at: number, first: ArabicWord, second: ArabicWord): boolean {
  const before = previous(row, at);
  if (has(before, ROLE.negator | ROLE.intensifier)) return false;
  if (has(first, ROLE.gradable) && has(second, ROLE.gradable)) {
    return first.entry.key.endsWith('ه') === second.entry.key.endsWith('ه');
  }
  if (has(first, ROLE.place) && has(second, ROLE.place)) return !before || has(before, ROLE.preposition);
  // After a noun, the second item might be paired with that noun instead.
  const areNouns = first.entry.key.startsWith('ال') && second.entry.key.startsWith('وال');
  return (
    areNouns && has(before, ROLE.preposition) && !has(first, ROLE.function) && !has(second, ROLE.function | ROLE.filler)
  );
}

/** Turns "A وB" round, where nothing after B belongs to it alone. */
export function addPairSwap(row: Row, at: number, found: Rewording[]): void {
  const first = row.words[at]!;
  const second = next(row, at);
  if (second?.text[0] !== 'و' || first.text[0] === 'و' || first.text === second.text.slice(1)) return;
  if (row.holds[at] !== HOLD.free || row.holds[at + 1] !== HOLD.free || !areAlike(row, at, first, second)) return;
  const after = next(row, at + 1);
  const isPlace = has(second, ROLE.place) && !previous(row, at) && /^ت.*ان$/.test(after?.entry.key ?? '');
  if (after?.entry.isArabic && after.text[0] !== 'و' && !isPlace) return;
  const options = [`${second.text.slice(1)} و${first.text}`];
  found.push({ kind: 'swap', start: first.start, end: second.end, options, confidence: 0.55 });
}

/** Moves "now" or "tomorrow" from the end of a text of one plain clause to its start. */
export function addTimeMove(row: Row, found: Rewording[]): void {
  const { text, words, roles } = row;
  const last = words.at(-1);
  if (!last || !has(last, ROLE.time) || words.length < 4 || words.length > LONGEST_CLAUSE) return;
  if (roles & (ROLE.question | ROLE.negator | ROLE.sacred | ROLE.filler) || has(words.at(-2), ROLE.function)) return;
  const isPlain = (word: ArabicWord, at: number) =>
    (at === 0 || word.follows) &&
    word.entry.isArabic &&
    !/^(?:و|ان$|الذي|التي|اللي|يوم$|مساء|صباح)/.test(word.entry.key);
  if (!words.every(isPlain) || row.holds[0] !== HOLD.free || row.holds.at(-1) !== HOLD.free) return;
  const { start } = words[0]!;
  const options = [`${last.text} ${text.slice(start, words.at(-2)!.end)}`];
  found.push({ kind: 'swap', start, end: last.end, options, confidence: 0.5 });
}

const LONGEST_SUBJECT = 3;

/** Standard Arabic lets a singular verb stand before its subject as well as after it. */
export function addSubjectMove(row: Row, at: number, found: Rewording[]): void {
  const { text, words } = row;
  const verb = words[at]!;
  if (!has(verb, ROLE.verb) || verb.text[0] === 'و' || row.varieties !== VARIETY.standard) return;
  let first = at;
  while (words[first]!.follows && words[first - 1]!.entry.isArabic && at - first <= LONGEST_SUBJECT) first--;
  const subject = words.slice(first, at);
  if (subject.length === 0 || subject.length > LONGEST_SUBJECT || !next(row, at)) return;
  const { start } = subject[0]!;
  if (!/(?:^"?|[:.!|] ?)$/.test(text.slice(Math.max(0, start - 3), start)) || row.holds[at] === HOLD.frozen) return;
  const isSubject = (word: ArabicWord) =>
    !has(word, ROLE.function | ROLE.time | ROLE.filler | ROLE.sacred) &&
    (word.entry.key.startsWith('ال') || (has(word, ROLE.place | ROLE.name) && word.text[0] !== 'و'));
  if (!subject.every(isSubject) || /^ال(?:يوم|ليل)/.test(subject[0]!.entry.key)) return;
  const options = [`${verb.text} ${text.slice(start, subject.at(-1)!.end)}`];
  found.push({ kind: 'swap', start, end: verb.end, options, confidence: 0.5 });
}
