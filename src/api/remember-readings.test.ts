import { expect, it } from 'vitest';
import { inProject } from '../../test/support/workspace.ts';
import { createAugmenter } from './augmenter.ts';
import { loadInput } from './load-input.ts';
import { prepareRecipe } from './prepare-recipe.ts';
import { rememberReadings } from './remember-readings.ts';

it.each(['reviews.en.csv', 'takeaway.zh.tsv', 'support.ar.jsonl'])(
  'changes no row of a later run on %s',
  async (name) => {
    const { examples } = await loadInput(inProject(`examples/${name}`), {});
    const prepared = await prepareRecipe({});
    const remembering = createAugmenter(rememberReadings(prepared, examples));
    await remembering({ train: examples, seed: 1 });
    const request = { train: examples.slice(30), seed: 2 };
    const rows = await remembering(request);
    expect(rows.length).toBeGreaterThan(0);
    expect(rows).toEqual(await createAugmenter(prepared)(request));
  },
);
