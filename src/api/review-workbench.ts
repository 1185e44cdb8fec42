import { InputError } from '../core/errors.ts';
import type { PackFor } from '../core/language.ts';
import type { Lineage } from '../core/lineage.ts';
import { runRecipe } from '../engine/run-recipe.ts';
import { dominantScript } from '../languages/dominant-script.ts';
import { loadLanguages } from '../languages/load-languages.ts';
import { planLanguages } from '../languages/plan-languages.ts';
import { buildStage, fitStage, methodsOf } from '../recipe/build-stage.ts';
import { checkRecipe } from '../recipe/check-recipe.ts';
import { recipeToYaml } from '../recipe/recipe-to-yaml.ts';
import type { Review } from '../review/open-review.ts';
import type { Trial, TrialResult } from '../review/protocol.ts';
import type { OwnParts } from './evaluate-run.ts';
import { prepareRecipe } from './prepare-recipe.ts';

/** Methods learn from this much of the run's originals, which keeps an answer within a keystroke. */
const CORPUS = { rows: 1000, characters: 100_000 };
const MOST = { variants: 32, characters: 20_000 };

function spreadOriginals({ index }: Review) {
  const all = index.labelSet.length;
  const count = Math.min(all, CORPUS.rows);
  const spread = Array.from({ length: count }, (_, at) => index.original(Math.floor((at * all) / count)));
  const step = Math.ceil(spread.reduce((sum, { texts }) => sum + texts[0]!.length, 1) / CORPUS.characters);
  return spread.filter((_, at) => at % step === 0);
}

/** The Try view: the catalogue's parts, and a way to run some of them on one sentence as `augment` would. */
export async function openWorkbench(review: Review, ownParts: OwnParts) {
  const { catalog, lexicon, recipeWith } = await prepareRecipe(ownParts);
  const { language, protect } = review.index.recipe;
  const examples = spreadOriginals(review);
  const packs = new Map<string | undefined, Promise<PackFor>>();

  /** The data says which language a script stands for. The sentence only adds a script that the data lacks. */
  function packsFor(text: string): Promise<PackFor> {
    const script = dominantScript(text);
    if (!packs.has(script)) {
      const planned = planLanguages([...examples.map(({ texts }) => texts[0]!), text], language);
      packs.set(
        script,
        planned.then((plan) => loadLanguages(plan, lexicon)),
      );
    }
    return packs.get(script)!;
  }

  async function run({ text, labels, n, seed, methods, guards }: Trial): Promise<TrialResult> {
    if (typeof text !== 'string' || text.length > MOST.characters || n > MOST.variants) {
      throw new InputError(`Try takes up to ${MOST.characters} characters and ${MOST.variants} variants.`);
    }
    const recipe = recipeWith(checkRecipe({ seed, language, protect, stages: [{ n, methods, guards }] }, catalog));
    const packFor = await packsFor(text);
    const variants: TrialResult['variants'] = [];
    const keep = (line: string) => {
      const { texts, method, scores, reason }: Lineage = JSON.parse(line);
      variants.push({ text: texts[0]!, method, scores, reason });
    };
    await runRecipe(recipe, [{ id: '1', texts: [text], labels, spans: [] }], {
      log: { accept: keep, reject: keep },
      async open(stage) {
        const knowledge = await fitStage(stage, catalog, { examples, packFor });
        const propose = buildStage({ stage, knowledge, seed, protect, trace: true }, catalog, packFor);
        return { propose, methods: methodsOf(stage, catalog), width: 1 };
      },
    });
    return { variants, recipe: recipeToYaml(recipe) };
  }

  return {
    methods: catalog.methods.map(({ name, summary, options, style }) => ({ name, summary, options, style })),
    guards: catalog.guards.map(({ name, summary, options, band }) => ({ name, summary, options, min: band.min })),
    run,
  };
}
