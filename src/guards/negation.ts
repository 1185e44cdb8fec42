import type { GuardDefinition } from '../core/guard.ts';
import { countMatches } from '../core/ranges.ts';
import { MUST_PASS, passOrFail } from './pass-or-fail.ts';
import { survives } from './survives.ts';

export const negation: GuardDefinition<{ bond: boolean }> = {
  name: 'negation',
  summary: 'Scores 1 when no negator was lost or gained, else 0.',
  options: { bond: { default: true, summary: 'Each negator must also keep the word after it.' } },
  band: MUST_PASS,
  create: ({ bond }) =>
    passOrFail(
      (before, after) =>
        countMatches(before.pack.negators, after) === before.negators && (!bond || survives(before.bonds, after)),
    ),
};
