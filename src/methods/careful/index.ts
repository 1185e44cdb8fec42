import type { MethodDefinition } from '../../core/method.ts';
import { rowByRow } from '../row-by-row.ts';
import { ALPHA, editCount } from '../word-edits.ts';
import { combineMoves } from './combine-moves.ts';
import { editsOf, listMoves } from './list-moves.ts';
import { findTellingWords } from './telling-words.ts';

export const careful: MethodDefinition<{ alpha: number }, Set<string>> = {
  name: 'careful',
  summary: 'Replaces, inserts, deletes and swaps only where the sentence stays good and means the same.',
  style: 'fluent',
  options: { alpha: { ...ALPHA, search: [0.1, 0.3] } },
  fit: findTellingWords,
  create: ({ alpha }, telling) =>
    rowByRow(function* (reading, random) {
      for (const moves of combineMoves(listMoves(reading, telling), editCount(alpha, reading), random))
        yield editsOf(moves);
    }),
};
