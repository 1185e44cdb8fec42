import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { InputError } from '../core/errors.ts';
import type { Evaluation } from '../core/evaluation.ts';
import { fileError } from '../formats/file-error.ts';

/** The saved evaluation, if there is one. */
export async function readEvaluation(file: string): Promise<Evaluation | undefined> {
  if (!existsSync(file)) return undefined;
  const saved: Partial<Evaluation> | null = await readFile(file, 'utf8')
    .then(JSON.parse)
    .catch((error) => {
      if (error instanceof SyntaxError) return null;
      throw fileError(error, file, 'read');
    });
  if (saved?.format === 1 && saved.arms && saved.precisionRecall) return saved as Evaluation;
  throw new InputError('not an evaluation that this version of leaven can read. Delete it, or evaluate again.', {
    file,
  });
}
