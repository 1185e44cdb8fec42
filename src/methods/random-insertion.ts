import type { MethodDefinition } from '../core/method.ts';
import { pick } from '../core/random.ts';
import { rowByRow } from './row-by-row.ts';
import { ALPHA, editCount, freeGaps, inserting, replaceableWords } from './word-edits.ts';

export const randomInsertion: MethodDefinition<{ alpha: number }> = {
  name: 'insert',
  summary: 'EDA: inserts synonyms of random content words at random places.',
  style: 'noisy',
  options: { alpha: ALPHA },
  create: ({ alpha }) =>
    rowByRow(function* (reading, random) {
      const replaceable = replaceableWords(reading);
      const gaps = freeGaps(reading);
      while (replaceable.length > 0 && gaps.length > 0) {
        yield Array.from({ length: editCount(alpha, reading) }, () => {
          const synonym = pick(pick(replaceable, random).synonyms, random);
          const gap = pick(gaps, random);
          // Chinese that comes already split into words stays so.
          return inserting(gap, synonym + (reading.text[gap - 1] === ' ' ? ' ' : reading.pack.separator));
        });
      }
    }),
};
