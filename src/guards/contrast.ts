import type { GuardDefinition } from '../core/guard.ts';
import { countMatches } from '../core/ranges.ts';
import { MUST_PASS, passOrFail } from './pass-or-fail.ts';

export const contrast: GuardDefinition = {
  name: 'contrast',
  summary: 'Scores 1 when no contrast word (but, 但是, لكن) was lost, else 0.',
  options: {},
  band: MUST_PASS,
  create: () =>
    passOrFail(({ pack, contrasts }, after) => contrasts === 0 || countMatches(pack.contrasts, after) >= contrasts),
};
