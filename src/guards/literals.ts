import type { GuardDefinition } from '../core/guard.ts';
import { findLiterals } from '../core/literals.ts';
import type { Reading } from '../core/reading.ts';
import { MUST_PASS, passOrFail } from './pass-or-fail.ts';
import { survives } from './survives.ts';

function hasSameLiterals({ pack, literals }: Reading, after: string): boolean {
  const found = findLiterals(after, pack).map(({ start, end }) => after.slice(start, end));
  const equals = (expected: readonly string[]) => found.every((literal, at) => literal === expected[at]);
  if (found.length !== literals.length) return false;
  if (equals(literals)) return true;
  found.sort();
  return equals(literals.toSorted());
}

export const literals: GuardDefinition = {
  name: 'literals',
  summary:
    'Scores 1 when numbers, addresses, tags, code and emoji are the same, and names and protected phrases survive, else 0.',
  options: {},
  band: MUST_PASS,
  create: () => passOrFail((before, after) => hasSameLiterals(before, after) && survives(before.verbatim, after)),
};
