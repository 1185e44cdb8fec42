import type { Rewording } from '../../core/language.ts';
import { VARIETY } from './dialects.ts';
import { ROLE } from './grammar.ts';
import { has, isFree, opensClause, type Row } from './row.ts';

const { standard } = VARIETY;
const LONGEST_TOPIC = 4;

/** Standard Arabic may open a statement about a definite noun with إن. */
export function addEmphasis(row: Row, at: number, found: Rewording[]): void {
  const { text, words, varieties } = row;
  const { start, entry, follows } = words[at]!;
  if (follows || varieties !== standard || !entry.isDefinite || !isFree(row, at, at)) return;
  // A headline is no such statement, though what it quotes after a colon is.
  if (!text.endsWith(': ', start) && (text.includes('http') || !opensClause(row, words[at]!))) return;
  if (!/^ال(?!يوم|ان$|ذي|تي|له$)/.test(entry.key) || text.includes('؟')) return;
  for (let i = at + 1; i <= at + LONGEST_TOPIC && words[i]?.follows; i++) {
    // After إن, ون would have to become ين.
    if (
      /(?:ون|ان)$/.test(words[i - 1]!.entry.key) ||
      /^ال(?:ذي|تي|ل?ي$)|^(?:غير|بدون|دون|بلا|عدم|ما|ان)$/.test(words[i]!.entry.key)
    )
      return;
    if (!has(words[i], ROLE.verb | ROLE.negator) && !words[i]!.entry.isFuture && !/^ه[وي]$/.test(words[i]!.entry.key))
      continue;
    found.push({ kind: 'insert', start, end: start, options: ['إن '], confidence: 0.6 });
    return;
  }
}
