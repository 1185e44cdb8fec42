import { availableParallelism } from 'node:os';
import type { Example } from '../core/example.ts';
import type { LanguagePlan, PackFor } from '../core/language.ts';
import type { Recipe } from '../core/recipe.ts';
import { type Run, type RunSettings, runRecipe } from '../engine/run-recipe.ts';
import { loadLanguages } from '../languages/load-languages.ts';
import { planLanguages } from '../languages/plan-languages.ts';
import { buildStage, fitStage, methodsOf } from '../recipe/build-stage.ts';
import type { PreparedRecipe } from './prepare-recipe.ts';

/** A thread must load and warm up its own packs, which pays only with about this much text for it. */
const CHARACTERS_PER_THREAD = 400_000;

export interface GrowSettings extends Omit<RunSettings, 'open'> {
  /** The most threads. By default as many as the cores and the input make useful. */
  jobs?: number | undefined;
  plugins?: readonly string[] | undefined;
}

export interface Growth extends Run {
  languages: LanguagePlan;
  packFor: PackFor;
}

/** Runs a recipe over some examples: the step that `augment`, `eda`, `evaluate` and `tune` share. */
export async function grow(
  examples: readonly Example[],
  recipe: Recipe,
  { catalog, lexicon, inThisThread, adaptPack }: PreparedRecipe,
  { jobs, plugins = [], ...settings }: GrowSettings = {},
): Promise<Growth> {
  const texts = examples.map((example) => example.texts[0]!);
  const languages = await planLanguages(texts, recipe.language);
  const useful = Math.floor(texts.reduce((sum, text) => sum + text.length + 20, 0) / CHARACTERS_PER_THREAD);
  const threads = inThisThread ? 1 : Math.min(jobs ?? useful, availableParallelism() * (jobs ? 2 : 1));
  // The other threads start first, so that they load while this one does.
  const workshop = { languages, lexicon, plugins };
  const pool = threads > 1 ? (await import('../executors/in-threads.ts')).inThreads(threads - 1, workshop) : undefined;
  try {
    const loaded = await loadLanguages(languages, lexicon);
    const packFor: PackFor = adaptPack ? (text) => adaptPack(loaded(text)) : loaded;
    const { seed, protect } = recipe;
    const run = await runRecipe(recipe, examples, {
      ...settings,
      async open(stage) {
        const knowledge = await fitStage(stage, catalog, { examples, packFor });
        const fitted = { stage, knowledge, seed, protect, trace: settings.log !== undefined };
        const here = buildStage(fitted, catalog, packFor);
        return {
          propose: pool?.open(fitted, here) ?? here,
          methods: methodsOf(stage, catalog),
          width: pool?.width ?? 1,
        };
      },
    });
    return { ...run, languages, packFor };
  } finally {
    await pool?.close();
  }
}
