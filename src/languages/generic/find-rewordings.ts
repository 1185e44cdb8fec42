import type { Rewording, Word } from '../../core/language.ts';
import { disturbs, matchRanges } from '../../core/ranges.ts';
import { finishRewordings } from './finish-rewordings.ts';
import { splitsCompound } from './joints.ts';
import type { Knowledge } from './knowledge.ts';
import { userOptions } from './phrase-book.ts';
import { breaksBefore, CLAUSE_BREAK, isNegated, type Row, SENTENCE_BREAK } from './row.ts';

const QUOTED = /"[^"\n]{1,60}"|[«„“「『][^«»„“”「」『』\n]{1,60}[»“”」』]/g;

const isCapital = (text: string) => text.charAt(0) !== text.charAt(0).toLowerCase();
const innerCapitals = (text: string) => text.split(' ').slice(1).filter(isCapital).length;

/** What may stand for the text from `start` to the end of word `last`. Undefined if no entry applies there. */
function optionsAt(row: Row, start: number, first: number, last: number, knowledge: Knowledge) {
  const { book, spelling, capitalNouns } = knowledge;
  const key = row.folded.slice(start, row.words[last]!.end);
  const entry = book.get(key)!;
  if (entry.groups.length === 0 && entry.builtIn.length === 0) return undefined;
  const original = row.text.slice(start, start + key.length);
  const shouted = original === original.toUpperCase();
  const named = isCapital(original) && !shouted && !breaksBefore(row, first, SENTENCE_BREAK);
  const expressions = entry.builtIn.filter(
    ({ phrase, opensClause, closesClause, affirmative }) =>
      (isCapital(phrase) ? isCapital(original) : !named) &&
      (shouted || innerCapitals(original) <= innerCapitals(phrase)) &&
      !(affirmative && isNegated(row, first, knowledge.negators)) &&
      (!opensClause || (start === row.words[first]!.start && breaksBefore(row, first, CLAUSE_BREAK))) &&
      (!closesClause || breaksBefore(row, last + 1, CLAUSE_BREAK)),
  );
  const spelledSo = () => entry.groups.some((group) => group.words.includes(original));
  const users = named && !capitalNouns && !spelledSo() ? [] : userOptions(entry, key, spelling.fold);
  if (users.length === 0 && expressions.length === 0) return undefined;
  return { users, builtIn: expressions.flatMap((expression) => expression.options) };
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
    const fromUser = finishRewordings(row, { start, end }, before, options.users, true, knowledge);
    const builtIn = options.builtIn.filter((option) => !options.users.includes(option));
    const all = [...fromUser, ...finishRewordings(row, { start, end }, before, builtIn, false, knowledge)];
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
