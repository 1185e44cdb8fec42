import type { Guard } from '../core/guard.ts';
import type { Reading } from '../core/reading.ts';

export const MUST_PASS = { min: 1 };

/** Scores 1 for a new text that passes, and 0 for one that fails. */
export function passOrFail(passes: (before: Reading, after: string) => boolean): Guard {
  return { score: (pairs) => pairs.map(({ reading, after }) => (passes(reading, after.texts[0]!) ? 1 : 0)) };
}
