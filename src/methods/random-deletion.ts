import type { Edit } from '../core/example.ts';
import type { Word } from '../core/language.ts';
import type { MethodDefinition } from '../core/method.ts';
import { pick } from '../core/random.ts';
import { rowByRow } from './row-by-row.ts';
import { ALPHA, freeWords, replacing } from './word-edits.ts';

/** Each run of deleted words takes along the spaces on one side of it. Tabs and line breaks stay. */
function deleting(text: string, words: readonly Word[]): Edit[] {
  const edits: Edit[] = [];
  for (const word of words) {
    const last = edits.at(-1);
    if (last && /^ *$/.test(text.slice(last.end, word.start))) last.end = word.end;
    else edits.push(replacing(word, ''));
  }
  for (const edit of edits) {
    const opens = /^[\s([{“«]?$/.test(text.charAt(edit.start - 1));
    if (text[edit.end] !== ' ') while (text[edit.start - 1] === ' ') edit.start--;
    else if (opens) while (text[edit.end] === ' ') edit.end++;
  }
  return edits;
}

export const randomDeletion: MethodDefinition<{ alpha: number }> = {
  name: 'delete',
  summary: 'EDA: deletes random words, and keeps at least one.',
  style: 'noisy',
  options: { alpha: { ...ALPHA, summary: 'The chance that a word goes; if none does, one is drawn.' } },
  create: ({ alpha }) =>
    rowByRow(function* (reading, random) {
      const words = freeWords(reading);
      while (words.length > 0 && reading.words.length > 1) {
        const doomed = words.filter(() => random() < alpha);
        if (doomed.length === 0) doomed.push(pick(words, random));
        if (doomed.length === reading.words.length) doomed.splice(Math.floor(random() * doomed.length), 1);
        yield deleting(reading.text, doomed);
      }
    }),
};
