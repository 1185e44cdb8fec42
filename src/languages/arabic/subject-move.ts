import type { Rewording } from '../../core/language.ts';
import { VARIETY } from './dialects.ts';
import { ROLE } from './grammar.ts';
import { HOLD, has, isTag, nextOrTag, opensClause, type Row } from './row.ts';
import type { ArabicWord } from './words.ts';

const LONGEST_SUBJECT = 4;

const isKnownNoun = (word: ArabicWord) =>
  word.entry.key.startsWith('ال') || has(word, ROLE.place | ROLE.name) || word.entry.kind !== undefined;

/** One noun phrase: known nouns, or whatever follows a first name or a word such as وزير. */
function isSubject(words: readonly ArabicWord[]): boolean {
  const isNoPart = ({ entry }: ArabicWord) =>
    entry.hasAnd ||
    entry.roles & (ROLE.function | ROLE.preposition | ROLE.time | ROLE.filler | ROLE.sacred | ROLE.verb) ||
    /^(?:بال|لل)/.test(entry.key);
  if (words.some(isNoPart)) return false;
  const [first] = words;
  const isHead = has(first, ROLE.name | ROLE.agent | ROLE.institution) && !/^[بل]/.test(first!.text);
  return words.every((word, at) => isKnownNoun(word) || (isHead && at < 2));
}

/** Standard Arabic lets a singular verb stand before its subject as well as after it. */
export function addSubjectMove(row: Row, at: number, found: Rewording[]): void {
  const { text, words } = row;
  const verb = words[at]!;
  if (!has(verb, ROLE.verb) || verb.text[0] === 'و' || row.varieties !== VARIETY.standard) return;
  let first = at;
  while (words[first]!.follows && words[first - 1]!.entry.isArabic && at - first <= LONGEST_SUBJECT) first--;
  const subject = words.slice(first, at);
  if (subject.length === 0 || subject.length > LONGEST_SUBJECT || !nextOrTag(row, at)) return;
  const { start } = subject[0]!;
  if (!opensClause(row, subject[0]!) || isTag(row, subject[0]!) || row.holds[at] === HOLD.frozen) return;
  if (!isSubject(subject) || /^ال(?:يوم|ليل|ان$)/.test(subject[0]!.entry.key)) return;
  const options = [`${verb.text} ${text.slice(start, subject.at(-1)!.end)}`];
  found.push({ kind: 'swap', start, end: verb.end, options, confidence: 0.5 });
}
