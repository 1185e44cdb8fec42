import { diffArrays } from 'diff';
import type { Range } from '../../core/example.ts';
import { editBetween } from '../../methods/edit-between.ts';

const UNSPACED = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]`;
const TOKEN = new RegExp(
  String.raw`(${UNSPACED}{1,200})|(?:(?!${UNSPACED})[\p{L}\p{N}\p{M}\u200c\u200d])+|\s+|\p{RI}{2}|.(?:[\p{M}\p{EMod}]|\u200d.)*`,
  'gsu',
);
const WORDS = new Intl.Segmenter('und', { granularity: 'word' });
/** Two texts that have little in common take long to align, and the result would be noise. */
const MOST_MILLISECONDS = 300;

/** Whole words, so that no mark breaks the joining of Arabic letters. */
function tokenize(text: string): string[] {
  return [...text.matchAll(TOKEN)].flatMap(([token, unspaced]) =>
    unspaced ? Array.from(WORDS.segment(unspaced), ({ segment }) => segment) : [token],
  );
}

/** One place where two texts differ: what went from the first, and what came into the second. Either may be empty. */
export interface Change {
  went: Range;
  came: Range;
}

/** A mark leaves out the spaces at its ends, unless it is only those. */
function trim(text: string, { start, end }: Range): Range {
  const words = text.slice(start, end).trim();
  const from = text.indexOf(words, start);
  return words ? { start: from, end: from + words.length } : { start, end };
}

/** Unlike a row's own edits, this spans several stages and a person's correction. */
export function findChanges(before: string, after: string): Change[] {
  const parts = diffArrays(tokenize(before), tokenize(after), { timeout: MOST_MILLISECONDS });
  if (!parts) {
    const { start, end, text } = editBetween(before, after);
    return [{ went: { start, end }, came: { start, end: start + text.length } }];
  }
  const changes: Change[] = [];
  let [left, right] = [0, 0];
  for (const { value, added, removed } of parts) {
    const { length } = value.join('');
    const [went, came] = [
      { start: left, end: added ? left : left + length },
      { start: right, end: removed ? right : right + length },
    ];
    [left, right] = [went.end, came.end];
    if (!added && !removed) continue;
    const last = changes.at(-1);
    // Changes with only a space between them read as one.
    if (last && /^ ?$/.test(before.slice(last.went.end, went.start))) [last.went.end, last.came.end] = [left, right];
    else changes.push({ went, came });
  }
  return changes;
}

export interface Mark extends Range {
  tag: 'ins' | 'del';
}

/** The marks on one of the two texts. */
export function marksOn(text: string, changes: readonly Change[], side: keyof Change): Mark[] {
  const other = side === 'went' ? 'came' : 'went';
  // Spaces alone are marked only where nothing else shows the change.
  const isShown = (change: Change) =>
    text.slice(change[side].start, change[side].end).trim() !== '' || change[other].end - change[other].start <= 1;
  return changes
    .filter((change) => change[side].end > change[side].start && isShown(change))
    .map((change) => ({ ...trim(text, change[side]), tag: side === 'went' ? 'del' : 'ins' }));
}

/** The new text in one line, with what was deleted outright put back in its place. */
export function mergeChanges(before: string, after: string): { text: string; marks: Mark[] } {
  const marks: Mark[] = [];
  let [text, done] = ['', 0];
  for (const { went, came } of findChanges(before, after)) {
    const [old, now] = [before.slice(went.start, went.end), after.slice(came.start, came.end)];
    const isDeletion = now === '' || (now.trim() === '' && old.trim() !== '');
    text += after.slice(done, came.start);
    const start = text.length;
    text += isDeletion ? old : now;
    marks.push({ ...trim(text, { start, end: text.length }), tag: isDeletion ? 'del' : 'ins' });
    done = came.end;
  }
  return { text: text + after.slice(done), marks };
}
