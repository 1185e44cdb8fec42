import { readLines } from './read-lines.ts';

/** The phrases of a file that has one on each line. */
export async function readPhrases(path: string): Promise<string[]> {
  return [...new Set((await readLines(path)).map((line) => line.text))];
}
