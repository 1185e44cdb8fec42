import type { Edit } from '../core/example.ts';
import type { Slip } from '../core/language.ts';
import type { MethodDefinition } from '../core/method.ts';
import { pick, shuffle } from '../core/random.ts';
import { rowByRow } from './row-by-row.ts';
import { ALPHA, editCount, freeWords, replacing } from './word-edits.ts';

/** Longer runs of letters are not words, and each has as many mistypings as letters. */
const LONGEST_WORD = 40;

function mistyping(slip: Slip, summary: string): MethodDefinition<{ alpha: number }> {
  return {
    name: slip,
    summary,
    style: 'noisy',
    cosmetic: true,
    options: { alpha: { ...ALPHA, search: [0.1] } },
    create: ({ alpha }) =>
      rowByRow(function* (reading, random) {
        const words = freeWords(reading).filter(({ text }) => text.length <= LONGEST_WORD);
        const count = editCount(alpha, reading);
        for (;;) {
          const edits: Edit[] = [];
          for (const word of shuffle(words, random)) {
            const typed = reading.pack.mistypings(word, slip);
            if (typed.length > 0 && edits.push(replacing(word, pick(typed, random))) === count) break;
          }
          if (edits.length === 0) return;
          yield edits;
        }
      }),
  };
}

export const keyboard = mistyping('keyboard', 'Typing noise: hits a neighbouring key, or picks a near pinyin.');
export const homophone = mistyping('homophone', 'Typing noise: writes a word or character that sounds the same.');
export const lookAlike = mistyping('look-alike', 'Typing noise: writes a character that looks the same.');
