import type { Amount } from '../core/recipe.ts';

/** A method or guard by name, or with its weight, band and options beside `use`. */
export type PartInput = string | { use: string; [option: string]: string | number | boolean | undefined };

export interface StageInput extends Amount {
  name?: string | undefined;
  from?: string | undefined;
  keep?: boolean | undefined;
  methods: readonly PartInput[];
  guards?: readonly PartInput[] | undefined;
}

/** A recipe as users write it. */
export interface RecipeInput {
  format?: typeof RECIPE_FORMAT | undefined;
  name?: string | undefined;
  seed?: number | undefined;
  language?: string | undefined;
  protect?: readonly string[] | undefined;
  stages: readonly StageInput[];
}

export const RECIPE_FORMAT = 1;
/** Stages, methods and guards are named by one word, as their names go into row ids and columns. */
export const PART_NAME = /^[\p{L}\p{N}][\p{L}\p{N}_-]*$/u;
