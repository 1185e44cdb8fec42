import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const LONGEST_PHRASE = 6;

/** An OpenCC table is a module that exports `from to|from to|…`, sorted. An import could not wait for first use. */
function readTable(name: string): string {
  const source = readFileSync(createRequire(import.meta.url).resolve(`opencc-js/dict/${name}`), 'utf8');
  return `|${source.slice(source.indexOf('"') + 1, source.lastIndexOf('"'))}|`;
}

function lookUp(table: string, key: string): string | undefined {
  let low = 0;
  let high = table.length - 1;
  while (low < high) {
    const start = table.lastIndexOf('|', (low + high) >> 1);
    const space = table.indexOf(' ', start);
    const end = table.indexOf('|', space);
    const from = table.slice(start + 1, space);
    if (from === key) return table.slice(space + 1, end);
    if (from < key) low = end;
    else high = start;
  }
  return undefined;
}

/** Takes the longest phrase at each place, or else the character. */
function convert(text: string, [phrases, characters]: readonly string[]): string {
  let converted = '';
  for (let at = 0, length = 0; at < text.length; at += length) {
    length = Math.min(LONGEST_PHRASE, text.length - at);
    while (length > 1 && !lookUp(phrases!, text.slice(at, at + length))) length--;
    converted += lookUp((length > 1 ? phrases : characters)!, text.slice(at, at + length)) ?? text[at];
  }
  return converted;
}

let steps: string[][] | undefined;

/**
 * Spells a simplified word in Taiwan's characters, by OpenCC's tables, whose phrases choose between 發 and 髮.
 * OpenCC's own converter takes longer to build than jieba, and one traditional row in a file would pay for it.
 */
export function toTraditional(word: string): string {
  steps ??= [['STPhrases', 'STCharacters'].map(readTable), ['TWVariantsPhrases', 'TWVariants'].map(readTable)];
  return steps.reduce(convert, word);
}
