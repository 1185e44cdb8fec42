import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const { resolve } = createRequire(import.meta.url);

/** The lines of a file in the package's `data` folder, less blank lines and `#` comments. */
export function readDataLines(name: string): string[] {
  return readFileSync(resolve(`#data/${name}`), 'utf8')
    .split(/\r?\n/)
    .filter((line) => line !== '' && !line.startsWith('#'));
}
