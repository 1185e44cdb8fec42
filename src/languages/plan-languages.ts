import type { LanguagePlan } from '../core/language.ts';
import { dominantScript, type Script } from './dominant-script.ts';
import { identifyLanguage } from './identify-language.ts';
import { parseLanguage } from './parse-language.ts';

const SAMPLE_ROWS = 60;
const STRAY_SHARE = 0.05;

/** Evenly spaced, because files are often sorted by label or source. */
function sampleRows(rows: readonly string[]): string[] {
  const size = Math.min(SAMPLE_ROWS, rows.length);
  return Array.from({ length: size }, (_, at) => rows[Math.floor((at * rows.length) / size)]!);
}

/** The language of each script in a data set, the commonest script first. `forced` is the `--language` flag. */
export async function planLanguages(texts: readonly string[], forced?: string): Promise<LanguagePlan> {
  const given = forced === undefined ? undefined : parseLanguage(forced);
  const rowsOf = new Map<Script, string[]>();
  for (const text of texts) {
    const script = dominantScript(text);
    if (script && !rowsOf.get(script)?.push(text)) rowsOf.set(script, [text]);
  }
  if (rowsOf.size === 0) return { [given?.scripts[0] ?? 'latin']: given?.code ?? 'en' };

  const plan: Record<string, string> = {};
  for (const [script, rows] of [...rowsOf].sort((a, b) => b[1].length - a[1].length)) {
    if (given?.scripts.includes(script)) plan[script] = given.code;
    // Japanese data has some rows with no kana, but fewer than those with.
    else if (script === 'han' && rows.length < (rowsOf.get('kana')?.length ?? 0)) plan[script] = 'ja';
    else plan[script] = await identifyLanguage(sampleRows(rows), script, rows.length < texts.length * STRAY_SHARE);
  }
  return plan;
}
