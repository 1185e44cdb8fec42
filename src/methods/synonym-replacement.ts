import type { MethodDefinition } from '../core/method.ts';
import { pick, sample } from '../core/random.ts';
import { rowByRow } from './row-by-row.ts';
import { ALPHA, editCount, replaceableWords, replacing } from './word-edits.ts';

export const synonymReplacement: MethodDefinition<{ alpha: number }> = {
  name: 'synonym',
  summary: 'EDA: replaces words that are not stop words by random synonyms, with no regard to context.',
  style: 'noisy',
  options: { alpha: ALPHA },
  create: ({ alpha }) =>
    rowByRow(function* (reading, random) {
      const replaceable = replaceableWords(reading);
      while (replaceable.length > 0) {
        const chosen = sample(replaceable, editCount(alpha, reading), random);
        yield chosen.map(({ word, synonyms }) => replacing(word, pick(synonyms, random)));
      }
    }),
};
