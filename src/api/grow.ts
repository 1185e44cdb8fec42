import { availableParallelism } from 'node:os';
import type { Example } from '../core/example.ts';
import type { LanguagePlan, PackFor } from '../core/language.ts';
import type { Recipe } from '../core/recipe.ts';
import { type Run, type RunSettings, runRecipe } from '../engine/run-recipe.ts';
import { inProcess } from '../executors/in-process.ts';
import { loadLanguages } from '../languages/load-languages.ts';
import { planLanguages } from '../languages/plan-languages.ts';
import { fitStage, methodsOf } from '../recipe/build-stage.ts';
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
  { catalog, lexicon, inThisThread }: Pick<PreparedRecipe, 'catalog' | 'lexicon' | 'inThisThread'>,
  { jobs, plugins = [], ...settings }: GrowSettings = {},
): Promise<Growth> {
  const texts = examples.map((example) => example.texts[0]!);
  const languages = await planLanguages(texts, recipe.language);
  const useful = Math.floor(texts.reduce((sum, text) => sum + text.length + 20, 0) / CHARACTERS_PER_THREAD);
  const threads = inThisThread ? 1 : Math.min(jobs ?? useful, availableParallelism() * (jobs ? 2 : 1));
  // The threads start first, so that they load while this one fits.
  const pool =
    threads > 1
      ? (await import('../executors/in-threads.ts')).inThreads(threads, { languages, lexicon, plugins })
      : undefined;
  try {
    const packFor = await loadLanguages(languages, lexicon);
    const executor = pool ?? inProcess(catalog, packFor);
    const { seed, protect } = recipe;
    const run = await runRecipe(recipe, examples, {
      ...settings,
      async open(stage) {
        const knowledge = await fitStage(stage, catalog, { examples, packFor });
        const propose = executor.open({ stage, knowledge, seed, protect, trace: settings.log !== undefined });
        return { propose, methods: methodsOf(stage, catalog), width: executor.width };
      },
    });
    return { ...run, languages, packFor };
  } finally {
    await pool?.close();
  }
}
