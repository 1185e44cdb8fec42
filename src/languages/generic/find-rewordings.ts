import type { Range } from '../../core/example.ts';
import type { Rewording, Word } from '../../core/language.ts';
import { disturbs, matchRanges } from '../../core/ranges.ts';
import { fitsAfter, type Joints, splitsCompound } from './joints.ts';
import { type PhraseBook, userOptions } from './phrase-book.ts';
import type { Spelling } from './spelling.ts';

/** What the generic pack knows of one language. */
export interface Knowledge {
  book: PhraseBook;
  spelling: Spelling;
  joints: Joints;
  /** The user's stop words, folded. */
  kept: ReadonlySet<string>;
  /** German: a capital marks a noun, and need not mark a name. */
  capitalNouns: boolean;
}

interface Row {
  text: string;
  folded: string;
  words: readonly Word[];
}

const CONFIDENCE = { user: 1, replace: 0.85, insert: 0.5, delete: 0.6 };
const QUOTED = /"[^"\n]{1,60}"|[«„“「『][^«»„“”「」『』\n]{1,60}[»“”」』]/g;
const SENTENCE_BREAK = /[.!?¿¡:…\n。！？]/;
const CLAUSE_BREAK = /[.!?¿¡:…\n。！？,;()、，]/;

const isCapital = (text: string) => text.charAt(0) !== text.charAt(0).toLowerCase();

/** Whether the gap before word `at` holds a break. Both ends of the row are breaks. */
function breaksBefore({ text, words }: Row, at: number, marks: RegExp): boolean {
  return at === 0 || at === words.length || marks.test(text.slice(words[at - 1]!.end, words[at]!.start));
}

/** What may stand for the text from `start` to the end of word `last`. Undefined if no entry applies there. */
function optionsAt(row: Row, start: number, first: number, last: number, knowledge: Knowledge) {
  const { book, spelling, capitalNouns } = knowledge;
  const key = row.folded.slice(start, row.words[last]!.end);
  const entry = book.get(key)!;
  if (entry.groups.length === 0 && entry.builtIn.length === 0) return undefined;
  const original = row.text.slice(start, start + key.length);
  const plainCapital = breaksBefore(row, first, SENTENCE_BREAK) || original === original.toUpperCase();
  const named = isCapital(original) && !plainCapital;
  const expressions = entry.builtIn.filter(
    ({ phrase, opensClause, closesClause }) =>
      (isCapital(phrase) ? isCapital(original) : !named) &&
      (!opensClause || (start === row.words[first]!.start && breaksBefore(row, first, CLAUSE_BREAK))) &&
      (!closesClause || breaksBefore(row, last + 1, CLAUSE_BREAK)),
  );
  const spelledSo = () => entry.groups.some((group) => group.words.includes(original));
  const users = named && !capitalNouns && !spelledSo() ? [] : userOptions(entry, key, spelling.fold);
  if (users.length === 0 && expressions.length === 0) return undefined;
  return { users, builtIn: expressions.flatMap((expression) => expression.options) };
}

/** Whether `longer` is `shorter` with words put before it or after it. */
function extendsPhrase(longer: string, shorter: string): boolean {
  return longer.startsWith(`${shorter} `) || longer.endsWith(` ${shorter}`) || longer.startsWith(`${shorter},`);
}

/** Leaves out the words at either end that every option repeats, since they are only the context. */
function tighten(text: string, rewording: Rewording): Rewording {
  const original = text.slice(rewording.start, rewording.end);
  if (!original.includes(' ')) return rewording;
  const parts = [original, ...rewording.options].map((phrase) => phrase.split(' '));
  const shared = (at: number) => parts.every((part) => part.length > 1 && part.at(at) === parts[0]!.at(at));
  let { start } = rewording;
  while (shared(0)) start += parts.map((part) => part.shift()!)[0]!.length + 1;
  while (shared(-1)) for (const part of parts) part.pop();
  const [kept, ...options] = parts.map((part) => part.join(' '));
  return { ...rewording, start, end: start + kept!.length, options };
}

function finish(row: Row, range: Range, before: string, options: string[], byUser: boolean, knowledge: Knowledge) {
  const { spelling, joints } = knowledge;
  const original = row.text.slice(range.start, range.end);
  const key = row.folded.slice(range.start, range.end);
  const curly = /’/.test(row.text.slice(Math.max(0, range.start - 200), range.end + 200));
  const byKind = new Map<'replace' | 'insert' | 'delete', string[]>();
  for (const option of new Set(options)) {
    const folded = spelling.fold(option);
    if (folded === key || !fitsAfter(joints, before, key, folded)) continue;
    const kind = extendsPhrase(folded, key) ? 'insert' : extendsPhrase(key, folded) ? 'delete' : 'replace';
    const cased = spelling.matchCase(curly ? option.replaceAll("'", '’') : option, original);
    byKind.set(kind, [...(byKind.get(kind) ?? []), cased]);
  }
  return [...byKind].map(([kind, options]) =>
    tighten(row.text, { ...range, kind, options, confidence: CONFIDENCE[byUser ? 'user' : kind] }),
  );
}

/** The rewordings of the longest expression that begins at `start`, in word `first`, and the offset that it reaches. */
function rewordAt(row: Row, start: number, first: number, knowledge: Knowledge) {
  const { folded, words } = row;
  let last = first - 1;
  while (words[last + 1] && knowledge.book.has(folded.slice(start, words[last + 1]!.end))) last++;
  for (; last >= first; last--) {
    const { end } = words[last]!;
    const options = optionsAt(row, start, first, last, knowledge);
    if (!options || splitsCompound(folded, start) || splitsCompound(folded, end)) continue;
    const { start: wordStart } = words[first]!;
    const previous = breaksBefore(row, first, CLAUSE_BREAK) ? '' : knowledge.spelling.fold(words[first - 1]!.text);
    const before = start > wordStart ? folded.slice(wordStart, start) : previous;
    const fromUser = finish(row, { start, end }, before, options.users, true, knowledge);
    const builtIn = options.builtIn.filter((option) => !options.users.includes(option));
    const all = [...fromUser, ...finish(row, { start, end }, before, builtIn, false, knowledge)];
    const stopWords = words
      .slice(first, last + 1)
      .filter((word) => knowledge.kept.has(knowledge.spelling.fold(word.text)));
    return {
      rewordings: knowledge.kept.has(folded.slice(start, end))
        ? []
        : all.filter((rewording) => !disturbs(stopWords, rewording.start, rewording.end)),
      end,
    };
  }
  return undefined;
}

/** Rewords the known expressions of a text, taking the longest from left to right. Names and quotations are left. */
export function findRewordings(text: string, words: readonly Word[], knowledge: Knowledge): Rewording[] {
  const row = { text, folded: knowledge.spelling.fold(text), words };
  const quoted = matchRanges(QUOTED, text).filter(({ start, end }) => end - start < text.length);
  const rewordings: Rewording[] = [];
  let reached = 0;
  words.forEach(({ start, end }, at) => {
    if (start < reached) return;
    const elided = knowledge.joints.elided?.exec(row.folded.slice(start, end))?.[0].length;
    const found = rewordAt(row, start, at, knowledge) ?? (elided && rewordAt(row, start + elided, at, knowledge));
    if (!found) return;
    reached = found.end;
    if (!disturbs(quoted, start, found.end)) rewordings.push(...found.rewordings);
  });
  return rewordings;
}
