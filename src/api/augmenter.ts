import type { Augmenter } from '../core/augmenter.ts';
import type { Recipe } from '../core/recipe.ts';
import { overrideRecipe } from '../recipe/override-recipe.ts';
import { grow } from './grow.ts';
import type { PreparedRecipe } from './prepare-recipe.ts';

/** A stage that is left out still runs if a later one reads it, but adds no rows itself. */
function without(recipe: Recipe, name: string | undefined): Recipe {
  const isRead = recipe.stages.some(({ from }) => from === name);
  const stages = recipe.stages.flatMap((stage) =>
    stage.name !== name ? [stage] : isRead ? [{ ...stage, keep: false }] : [],
  );
  return { ...recipe, stages };
}

/** A recipe as evaluation calls it. Each call sees its own training rows alone, for fitting too. */
export function createAugmenter(prepared: PreparedRecipe): Augmenter {
  return async ({ train, seed, ratio, withoutStage }) => {
    const recipe = overrideRecipe(prepared.recipeFor(train.length), { seed, ratio }, prepared.catalog);
    const { rows } = await grow(train, without(recipe, withoutStage), prepared, { jobs: 1 });
    return Array.from(rows, (row) => ({ source: row.source, example: row, stage: row.stage }));
  };
}
