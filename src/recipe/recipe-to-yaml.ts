import { stringify } from 'yaml';
import type { Recipe } from '../core/recipe.ts';
import { spellOutRecipe } from './resolve-recipe.ts';

export function recipeToYaml(recipe: Recipe): string {
  return stringify(spellOutRecipe(recipe), { aliasDuplicateObjects: false });
}
