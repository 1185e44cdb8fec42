import type { LanguagePlan } from '../core/language.ts';
import { chooseLanguage } from './choose-language.ts';

/** How many of the texts each language's pack will get, the commonest language first. */
export function countLanguages(texts: readonly string[], plan: LanguagePlan): Record<string, number> {
  const languageOf = chooseLanguage(plan);
  const counts = new Map<string, number>();
  for (const text of texts) {
    const code = languageOf(text);
    counts.set(code, (counts.get(code) ?? 0) + 1);
  }
  return Object.fromEntries([...counts].sort((a, b) => b[1] - a[1]));
}
