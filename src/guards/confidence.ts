import type { GuardDefinition } from '../core/guard.ts';

export const confidence: GuardDefinition = {
  name: 'confidence',
  summary: 'Scores how sure the method is that the row reads well: the product over its edits, or 1 if it cannot tell.',
  options: {},
  band: { min: 0 },
  create: () => ({
    score: (pairs) => pairs.map(({ edits }) => edits.reduce((product, edit) => product * (edit.confidence ?? 1), 1)),
  }),
};
