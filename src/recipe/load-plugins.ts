import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { InputError } from '../core/errors.ts';
import { BUILT_IN, type Catalog } from './catalog.ts';
import { type OwnParts, withOwnParts } from './own-parts.ts';

async function importPlugin(file: string): Promise<OwnParts> {
  const exported: OwnParts & { default?: OwnParts } = await import(pathToFileURL(resolve(file)).href).catch((error) => {
    throw new InputError(`the plugin did not load: ${error.message}`, { file });
  });
  const parts = exported.methods || exported.guards ? exported : exported.default;
  const lists = [parts?.methods, parts?.guards].filter((list) => list !== undefined);
  if (parts && lists.length > 0 && lists.every(Array.isArray)) return parts;
  throw new InputError('a plugin exports an array named methods, one named guards, or both.', { file });
}

/** The built-in parts, and those that the files export. */
export async function loadPlugins(files: readonly string[]): Promise<Catalog> {
  let catalog = BUILT_IN;
  for (const file of files) catalog = withOwnParts(catalog, await importPlugin(file));
  return catalog;
}
