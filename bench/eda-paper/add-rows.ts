import { createAugmenter } from '../../src/api/augmenter.ts';
import { prepareRecipe } from '../../src/api/prepare-recipe.ts';
import type { Example } from '../../src/core/example.ts';
import type { Arm } from './design.ts';

/** The rows that an arm adds to the originals. A preset may deliver fewer than `each` for an original. */
export async function addRows(arm: Arm, train: Example[], each: number, seed: number): Promise<Example[]> {
  if (arm === 'originals') return [];
  if (arm === 'copies') return train.flatMap((example) => Array.from({ length: each }, () => example));
  const augmenter = createAugmenter(await prepareRecipe({ recipe: arm, n: each }));
  return (await augmenter({ train, seed })).map(({ example }) => example);
}
