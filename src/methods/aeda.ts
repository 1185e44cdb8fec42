import type { MethodDefinition } from '../core/method.ts';
import { pick, sample } from '../core/random.ts';
import { rowByRow } from './row-by-row.ts';
import { ALPHA, editCount, freeGaps, inserting } from './word-edits.ts';

export const aeda: MethodDefinition<{ alpha: number }> = {
  name: 'aeda',
  summary: "AEDA: inserts the language's own punctuation marks before random words.",
  style: 'noisy',
  cosmetic: true,
  options: {
    alpha: { ...ALPHA, default: 0.3, summary: 'The most marks, as a share of the words.', search: [0.3] },
  },
  create: ({ alpha }) =>
    rowByRow(function* (reading, random) {
      const { punctuation, separator } = reading.pack;
      const gaps = freeGaps(reading);
      while (gaps.length > 0) {
        const marks = 1 + Math.floor(random() * editCount(alpha, reading));
        yield sample(gaps, marks, random).map((gap) => inserting(gap, pick(punctuation, random) + separator));
      }
    }),
};
