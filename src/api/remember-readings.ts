import type { Example } from '../core/example.ts';
import type { LanguagePack } from '../core/language.ts';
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
export function rememberReadings(prepared: PreparedRecipe, examples: readonly Example[]): PreparedRecipe {
  const kept = new Set<string>();
  let characters = 0;
  for (const { texts } of examples) {
    characters += texts[0]!.length;
    if (characters <= MOST_CHARACTERS) kept.add(texts[0]!);
  }
  const adapted = new Map<LanguagePack, LanguagePack>();
  return {
    ...prepared,
    adaptPack(pack) {
      if (!adapted.has(pack)) {
        const [words, rewordings] = [remembering(kept, pack.words), remembering(kept, pack.rewordings)];
        adapted.set(pack, { ...pack, words, rewordings });
      }
      return adapted.get(pack)!;
    },
  };
}
