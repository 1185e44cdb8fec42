import type { Edit, Range } from '../../core/example.ts';
import { countMatches, firstEndingAfter } from '../../core/ranges.ts';
import type { Reading } from '../../core/reading.ts';
import { replacing } from '../word-edits.ts';

/**
 * A rewording that carries names or numbers along unchanged, such as `Who wrote Emma` to `Who is the author of Emma`,
 * as edits between them. Nothing if it changes or reorders one, or spans a negator or a contrast, whose scope could shift.
 */
export function aroundLocks({ text, locked, pack }: Reading, range: Range, option: string): Edit[] | undefined {
  const edits: Edit[] = [];
  let [done, taken] = [range.start, 0];
  for (let at = firstEndingAfter(locked, range.start); locked[at] && locked[at]!.start < range.end; at++) {
    const { start, end } = locked[at]!;
    if (start < range.start || end > range.end || end - start === range.end - range.start) return undefined;
    const found = option.indexOf(text.slice(start, end), taken);
    if (found < 0) return undefined;
    edits.push(replacing({ start: done, end: start }, option.slice(taken, found)));
    [done, taken] = [end, found + end - start];
  }
  const was = text.slice(range.start, range.end);
  if (countMatches(pack.negators, was) + countMatches(pack.contrasts, was) > 0) return undefined;
  edits.push(replacing({ start: done, end: range.end }, option.slice(taken)));
  return edits.filter((edit) => edit.text !== text.slice(edit.start, edit.end));
}
