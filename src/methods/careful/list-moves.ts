import type { Edit } from '../../core/example.ts';
import type { Rewording } from '../../core/language.ts';
import { disturbs, firstEndingAfter } from '../../core/ranges.ts';
import type { Reading } from '../../core/reading.ts';
import { aroundLocks } from './around-locks.ts';

/** One way to change one place. */
export interface Move extends Edit {
  kind: Rewording['kind'];
  confidence: number;
  /** Where the place holds something locked: the same change as edits around that. */
  parts: Edit[] | undefined;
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

function safeMoves(reading: Reading, rewordings: Rewording[], telling: Set<string>): Move[] {
  const { words, locked } = reading;
  const moves: Move[] = [];
  for (const rewording of rewordings.sort((a, b) => a.start - b.start)) {
    const { kind, start, end } = rewording;
    const spansLock = disturbs(locked, start, end);
    if (spansLock && (kind === 'insert' || kind === 'delete')) continue;
    const near = firstEndingAfter(words, start);
    let { confidence } = rewording;
    for (const option of rewording.options) {
      const unsafe =
        kind === 'delete' ? deletesTellingWord(reading, rewording, option, telling) : echoes(reading, near, option);
      const parts = spansLock ? aroundLocks(reading, rewording, option) : undefined;
      if (unsafe || (spansLock && !parts?.length)) continue;
      moves.push({ field: 0, start, end, text: option, kind, confidence, parts });
      confidence *= LATER_OPTION;
    }
  }
  return moves;
}

/** The pack's rewordings that leave alone all that is locked and every telling word, in text order. */
export function listMoves(reading: Reading, telling: Set<string>): Move[] {
  const { text, words, pack } = reading;
  const moves = safeMoves(reading, pack.rewordings(text, words), telling);
  return moves.length > 0 ? moves : safeMoves(reading, pack.lastResort?.(text, words) ?? [], telling);
}

export function editsOf(moves: readonly Move[]): readonly Edit[] {
  if (moves.every(({ parts }) => !parts)) return moves;
  // A move's confidence counts once, however many edits it takes.
  return moves.flatMap((move) => move.parts?.with(0, { ...move.parts[0]!, confidence: move.confidence }) ?? move);
}
