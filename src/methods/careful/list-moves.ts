import type { Edit } from '../../core/example.ts';
import type { Rewording } from '../../core/language.ts';
import { disturbs, firstEndingAfter } from '../../core/ranges.ts';
import type { Reading } from '../../core/reading.ts';

/** One way to change one place. */
export interface Move extends Edit {
  kind: Rewording['kind'];
  confidence: number;
}

/** Each later option of a rewording is trusted a little less than the one before. */
const LATER_OPTION = 0.95;
/** Words this close together, in words, must not become the same. */
const ECHO_REACH = 4;

function deletesTellingWord({ words }: Reading, { start, end }: Rewording, option: string, telling: Set<string>) {
  for (let at = firstEndingAfter(words, start); at < words.length && words[at]!.start < end; at++) {
    const word = words[at]!.text.toLowerCase();
    if (telling.has(word) && !option.toLowerCase().includes(word)) return true;
  }
  return false;
}

/** Whether the new word already stands nearby, as in "great and great". */
function echoes({ words }: Reading, near: number, option: string): boolean {
  const word = option.trim();
  const last = Math.min(words.length - 1, near + ECHO_REACH);
  for (let at = Math.max(0, near - ECHO_REACH); at <= last; at++) if (words[at]!.text === word) return true;
  return false;
}

/** The pack's rewordings that leave alone all that is locked and every telling word, in text order. */
export function listMoves(reading: Reading, telling: Set<string>): Move[] {
  const { text, words, locked, pack } = reading;
  const moves: Move[] = [];
  for (const rewording of pack.rewordings(text, words).sort((a, b) => a.start - b.start)) {
    const { kind, start, end } = rewording;
    if (disturbs(locked, start, end)) continue;
    const near = firstEndingAfter(words, start);
    let { confidence } = rewording;
    for (const option of rewording.options) {
      const unsafe =
        kind === 'delete' ? deletesTellingWord(reading, rewording, option, telling) : echoes(reading, near, option);
      if (unsafe) continue;
      moves.push({ field: 0, start, end, text: option, kind, confidence });
      confidence *= LATER_OPTION;
    }
  }
  return moves;
}
