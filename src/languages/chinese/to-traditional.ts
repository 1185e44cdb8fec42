import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const LONGEST_PHRASE = 6;

/** An OpenCC table is a module that exports one string of `from to` pairs. Importing it could not wait for first use. */
function readTables(...names: string[]): Map<string, string> {
  const table = new Map<string, string>();
  for (const name of names) {
    const source = readFileSync(createRequire(import.meta.url).resolve(`opencc-js/dict/${name}`), 'utf8');
    for (const pair of source.slice(source.indexOf('"') + 1, source.lastIndexOf('"')).split('|')) {
      const space = pair.indexOf(' ');
      table.set(pair.slice(0, space), pair.slice(space + 1));
    }
  }
  return table;
}

function convert(text: string, table: ReadonlyMap<string, string>): string {
  let converted = '';
  for (let at = 0, length = 0; at < text.length; at += length) {
    length = Math.min(LONGEST_PHRASE, text.length - at);
    while (length > 1 && !table.has(text.slice(at, at + length))) length--;
    converted += table.get(text.slice(at, at + length)) ?? text[at];
  }
  return converted;
}

let steps: Map<string, string>[] | undefined;

/**
 * Spells a simplified word in Taiwan's characters, by OpenCC's tables, whose phrases choose between 發 and 髮.
 * OpenCC's own converter takes longer to build than jieba, and one traditional row in a file would pay for it.
 */
export function toTraditional(word: string): string {
  steps ??= [readTables('STCharacters', 'STPhrases'), readTables('TWVariants', 'TWVariantsPhrases')];
  return steps.reduce(convert, word);
}
