import type { UserLexicon } from '../../core/language.ts';
import { parseDictionary } from './parse-dictionary.ts';
import { parseSynonyms } from './parse-synonyms.ts';
import { readLines } from './read-lines.ts';
import { readPhrases } from './read-phrases.ts';

export interface LexiconFiles {
  synonyms?: readonly string[] | undefined;
  stopWords?: readonly string[] | undefined;
  dictionary?: readonly string[] | undefined;
  builtInSynonyms?: boolean | undefined;
}

/** One file after another, so that the first mistake is always the one reported. */
async function readAll<T>(paths: readonly string[] | undefined, read: (path: string) => Promise<T[]>): Promise<T[]> {
  const lists: T[][] = [];
  for (const path of paths ?? []) lists.push(await read(path));
  return lists.flat();
}

/** Reads the files of `--synonyms`, `--stop-words` and `--dictionary`. */
export async function readLexicon(files: LexiconFiles): Promise<UserLexicon> {
  return {
    synonyms: await readAll(files.synonyms, async (path) => parseSynonyms(await readLines(path), path)),
    builtInSynonyms: files.builtInSynonyms ?? true,
    stopWords: [...new Set(await readAll(files.stopWords, readPhrases))],
    dictionary: await readAll(files.dictionary, async (path) => parseDictionary(await readLines(path))),
  };
}
