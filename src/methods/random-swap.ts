import type { MethodDefinition } from '../core/method.ts';
import { rowByRow } from './row-by-row.ts';
import { ALPHA, editCount, freeWords, replacing } from './word-edits.ts';

export const randomSwap: MethodDefinition<{ alpha: number }> = {
  name: 'swap',
  summary: 'EDA: swaps random pairs of words.',
  style: 'noisy',
  options: { alpha: ALPHA },
  create: ({ alpha }) =>
    rowByRow(function* (reading, random) {
      const words = freeWords(reading);
      while (words.some(({ text }) => text !== words[0]!.text)) {
        const moved = new Map<number, string>();
        for (let swaps = editCount(alpha, reading); swaps > 0; swaps--) {
          const one = Math.floor(random() * words.length);
          const other = (one + 1 + Math.floor(random() * (words.length - 1))) % words.length;
          const held = moved.get(one) ?? words[one]!.text;
          moved.set(one, moved.get(other) ?? words[other]!.text).set(other, held);
        }
        yield [...moved]
          .filter(([at, text]) => text !== words[at]!.text)
          .map(([at, text]) => replacing(words[at]!, text));
      }
    }),
};
