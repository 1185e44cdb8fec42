import type { GuardDefinition } from '../core/guard.ts';
import { countMatches } from '../core/ranges.ts';

const LETTER = /[\p{L}\p{N}]/u;
/** What a spreadsheet reads as the start of a formula. */
const FORMULA = /^(?:[\t\r]|\s*[=+\-@＝＋－＠])/;
/** Line breaks and tabs would break a row in a line-based file; the rest is debris. */
const CONTROL = /[^ -~\u00a0-\u2027\u202a-\ufffc]/g;

function gains(pattern: RegExp, before: string, after: string): boolean {
  const count = countMatches(pattern, after);
  return count > 0 && count > countMatches(pattern, before);
}

function scoreShape(before: string, after: string): number {
  if (!LETTER.test(after) || gains(CONTROL, before, after)) return 0;
  if (FORMULA.test(after) && FORMULA.exec(after)![0] !== FORMULA.exec(before)?.[0]) return 0;
  // The allowance keeps one longer word in a very short row from counting as a rewrite.
  const [was, is] = [before.length + 10, after.length + 10];
  return Math.min(was, is) / Math.max(was, is);
}

export const shape: GuardDefinition = {
  name: 'shape',
  summary:
    'Scores the shorter length over the longer; 0 for a row with no word, a new control character or the start of a spreadsheet formula.',
  options: {},
  band: { min: 0.4 },
  create: () => ({ score: (pairs) => pairs.map(({ reading, after }) => scoreShape(reading.text, after.texts[0]!)) }),
};
