import { win32 } from 'node:path';

/** Windows' rules take either slash, and a run may have been made on another system. */
export const baseName = (path: string) => win32.basename(path);

/** From the word with the first slash to the last slash, since folders may have spaces in their names. */
const FOLDERS = /(?<![^\s(])[^\s(\\/]*[\\/](?:.*[\\/])?/;

/** A sentence with base names in place of paths. Labels, which stand in quotes, keep their slashes. */
export function hidePaths(sentence: string, known: readonly string[] = []): string {
  const shortened = known
    .toSorted((a, b) => b.length - a.length)
    .reduce((text, path) => text.split(path).join(baseName(path)), sentence);
  return shortened
    .split(/("[^"]*")/)
    .map((part, at) => (at % 2 ? part : part.replace(FOLDERS, '')))
    .join('');
}
