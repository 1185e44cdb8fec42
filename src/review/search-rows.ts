import { setImmediate } from 'node:timers/promises';
import type { Review } from './open-review.ts';
import { viewRow } from './view-row.ts';

const ROWS_PER_TURN = 5000;
const OPTIONAL_MARKS = '[\\u064b-\\u065f\\u0670\\u0640]';
const ALIKE = ['اأإآٱ', 'يى', 'هة'];

/** Case, spacing, and Arabic vowels and spelling variants do not matter. */
function patternFor(search: string): RegExp {
  const letters = [...search.replace(new RegExp(OPTIONAL_MARKS, 'gu'), '').replace(/\s+/g, ' ')].map((letter) => {
    if (letter === ' ') return '\\s+';
    if (!/\p{sc=Arabic}/u.test(letter)) return `\\u{${letter.codePointAt(0)!.toString(16)}}`;
    return `[${ALIKE.find((group) => group.includes(letter)) ?? letter}]${OPTIONAL_MARKS}*`;
  });
  return new RegExp(letters.join(''), 'iu');
}

/** The rows whose text holds the phrase, or whose id it is. It lets other requests have their turn. */
export async function searchRows(review: Review, rows: Int32Array, search: string): Promise<Int32Array> {
  const pattern = patternFor(search);
  const found: number[] = [];
  for (let next = 0; next < rows.length; next++) {
    if (next % ROWS_PER_TURN === 0) await setImmediate();
    const at = rows[next]!;
    const line = review.index.line(at);
    // Most lines can be passed over unparsed, but not one with an escape or a correction.
    if (!pattern.test(line) && !line.includes('\\') && !review.judged.has(at)) continue;
    const { id, texts } = viewRow(review, at);
    if (id === search || texts.some((text) => pattern.test(text))) found.push(at);
  }
  return Int32Array.from(found);
}
