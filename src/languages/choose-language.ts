import type { LanguagePlan } from '../core/language.ts';
import { dominantScript } from './dominant-script.ts';
import { createBallot, openingWords, winnerOf } from './markers.ts';

function chooseAmong(script: string, codes: string[]): (text: string) => string {
  if (codes.length === 1) return () => codes[0]!;
  const { count } = createBallot(script, codes);
  return (text) => codes[winnerOf(count(openingWords(text)))]!;
}

/** Gives each text its language. One with no words, or in a script that the plan lacks, gets the plan's first. */
export function chooseLanguage(plan: LanguagePlan): (text: string) => string {
  const main = Object.values(plan)[0]!;
  if (Object.values(plan).every((code) => code === main)) return () => main;
  const codesOf = new Map<string, string[]>();
  for (const [key, code] of Object.entries(plan)) {
    const script = key.split(':')[0]!;
    codesOf.set(script, [...(codesOf.get(script) ?? []), code]);
  }
  const choosers = new Map([...codesOf].map(([script, codes]) => [script, chooseAmong(script, codes)]));
  return (text) => choosers.get(dominantScript(text) ?? '')?.(text) ?? main;
}
