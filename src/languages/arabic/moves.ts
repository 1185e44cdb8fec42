import type { Rewording } from '../../core/language.ts';
import { VARIETY } from './dialects.ts';
import { ROLE } from './grammar.ts';
import { HOLD, has, next, type Row } from './row.ts';
import type { ArabicWord } from './words.ts';

const LONGEST_CLAUSE = 10;
const LONGEST_SUBJECT = 3;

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
