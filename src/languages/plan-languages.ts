import type { LanguagePlan } from '../core/language.ts';
import { dominantScript, SCRIPTS, type Script } from './dominant-script.ts';
import { identifyLanguages } from './identify-languages.ts';
import { parseLanguage } from './parse-language.ts';

const SAMPLE_ROWS = 60;
const FAMILIAR_ROWS = 200;
const GOLDEN_STEP = (Math.sqrt(5) - 1) / 2;

/** Spread over the file, which may be sorted by source, but with no period, as its languages may take turns. */
function sampleRows(rows: readonly string[]): readonly string[] {
  if (rows.length <= SAMPLE_ROWS) return rows;
  return Array.from({ length: SAMPLE_ROWS }, (_, at) => rows[Math.floor(((at * GOLDEN_STEP) % 1) * rows.length)]!);
}

/** Once a script has many rows, a run of its letters is enough to add one, which is far quicker than weighing it. */
function groupByScript(texts: readonly string[]): Map<Script, string[]> {
  const rowsOf = new Map<Script, string[]>();
  let familiar: { run: RegExp; rows: string[] } | undefined;
  for (const text of texts) {
    if (familiar?.run.test(text)) {
      familiar.rows.push(text);
      continue;
    }
    const script = dominantScript(text);
    if (!script) continue;
    const rows = rowsOf.get(script) ?? [];
    if (rows.push(text) === 1) rowsOf.set(script, rows);
    // Rows of every script hold Latin words.
    if (rows.length === FAMILIAR_ROWS && script !== 'latin') {
      const letters = SCRIPTS[script].blocks.map((block) => `${block[0]}-${block[1]}`).join('');
      familiar ??= { run: new RegExp(`[${letters}]{4}`), rows };
    }
  }
  return rowsOf;
}

/**
 * The language of each script in a data set, the commonest script first. A script's further languages follow under
 * keys such as `latin:es`. `forced` is the `--language` flag.
 */
export async function planLanguages(texts: readonly string[], forced?: string): Promise<LanguagePlan> {
  const given = forced === undefined ? undefined : parseLanguage(forced);
  const rowsOf = groupByScript(texts);
  if (rowsOf.size === 0) return { [given?.scripts[0] ?? 'latin']: given?.code ?? 'en' };

  const plan: Record<string, string> = {};
  for (const [script, rows] of [...rowsOf].sort((a, b) => b[1].length - a[1].length)) {
    if (given?.scripts.includes(script)) plan[script] = given.code;
    // Japanese data has some rows with no kana, but fewer than those with.
    else if (script === 'han' && rows.length < (rowsOf.get('kana')?.length ?? 0)) plan[script] = 'ja';
    else {
      const codes = await identifyLanguages(sampleRows(rows), script, Object.keys(plan).length > 0);
      for (const code of codes) plan[script in plan ? `${script}:${code}` : script] = code;
    }
  }
  return plan;
}
