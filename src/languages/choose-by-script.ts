import { dominantScript } from './dominant-script.ts';

/** Picks the entry for a text's script. A text with no words, or in a script with no entry, gets the first. */
export function chooseByScript<T>(entries: Readonly<Record<string, T>>): (text: string) => T {
  const values = Object.values(entries);
  const main = values[0]!;
  if (values.every((value) => value === main)) return () => main;
  return (text) => entries[dominantScript(text) ?? ''] ?? main;
}
