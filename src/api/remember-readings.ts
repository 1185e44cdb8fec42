import type { Example } from '../core/example.ts';
import type { LanguagePack } from '../core/language.ts';
import { loadLanguages } from '../languages/load-languages.ts';
import { planLanguages } from '../languages/plan-languages.ts';
import type { PreparedRecipe } from './prepare-recipe.ts';

/** Words and rewordings take far more room than their text, so only this much of it is remembered. */
const MOST_CHARACTERS = 1_000_000;

function remembering<Rest extends unknown[], Item>(texts: Set<string>, find: (text: string, ...rest: Rest) => Item[]) {
  const found = new Map<string, Item[]>();
  return (text: string, ...rest: Rest): Item[] => {
    const known = found.get(text);
    if (known) return known.slice();
    const items = find(text, ...rest);
    if (texts.has(text)) found.set(text, items.slice());
    return items;
  };
}

/**
 * The same recipe, for many runs over parts of `examples`: its language packs read each of those texts only once.
 * A pack's answer depends on the text alone, so nothing that is fitted passes from one run to another.
 */
export async function rememberReadings(
  prepared: PreparedRecipe,
  examples: readonly Example[],
): Promise<PreparedRecipe> {
  // Packs are made once for each lexicon object, so a copy gets packs that no other caller has.
  const lexicon = { ...prepared.lexicon };
  let characters = 0;
  const texts = examples.map((example) => example.texts[0]!);
  const kept = new Set(
    texts.filter(({ length }) => {
      characters += length;
      return characters <= MOST_CHARACTERS;
    }),
  );
  const packFor = await loadLanguages(await planLanguages(texts, prepared.recipeFor(texts.length).language), lexicon);
  for (const pack of new Set<LanguagePack>([...kept].map((text) => packFor(text)))) {
    pack.words = remembering(kept, pack.words.bind(pack));
    pack.rewordings = remembering(kept, pack.rewordings.bind(pack));
  }
  return { ...prepared, lexicon };
}
