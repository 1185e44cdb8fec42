import { SCRIPTS, type Script } from './dominant-script.ts';

/** The first of the spoken languages that is written in the script, or else the script's usual one. */
export function languageOfScript(script: Script, spoken: readonly string[]): string {
  const { codes, language } = SCRIPTS[script] as { codes: string[]; language: string };
  const isInScript = (code: string) => code !== 'und' && codes.includes(new Intl.Locale(code).maximize().script ?? '');
  return spoken.find(isInScript) ?? language;
}
