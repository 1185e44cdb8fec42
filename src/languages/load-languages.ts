import type { LanguagePack, LanguagePlan, PackFor, UserLexicon } from '../core/language.ts';
import { chooseLanguage } from './choose-language.ts';

const loaded = new WeakMap<UserLexicon, Map<string, Promise<LanguagePack>>>();

async function createPack(code: string, lexicon: UserLexicon): Promise<LanguagePack> {
  if (code === 'en') return (await import('./english/index.ts')).createEnglishPack(lexicon);
  if (code === 'zh') return (await import('./chinese/index.ts')).createChinesePack(lexicon);
  if (code === 'ar') return (await import('./arabic/index.ts')).createArabicPack(lexicon);
  return (await import('./generic/index.ts')).createGenericPack(code, lexicon);
}

/** Loads the packs that a plan names, and no others. Each is made once for a lexicon. */
export async function loadLanguages(plan: LanguagePlan, lexicon: UserLexicon): Promise<PackFor> {
  const packs = loaded.get(lexicon) ?? new Map<string, Promise<LanguagePack>>();
  loaded.set(lexicon, packs);
  const packOf = new Map<string, LanguagePack>();
  for (const code of Object.values(plan)) {
    if (!packs.has(code)) packs.set(code, createPack(code, lexicon));
    packOf.set(code, await packs.get(code)!);
  }
  const languageOf = chooseLanguage(plan);
  return (text) => packOf.get(languageOf(text))!;
}
