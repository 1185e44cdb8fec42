import { parse } from 'node:path';
import { isNode, LineCounter, parseDocument } from 'yaml';
import { InputError, type Place } from '../core/errors.ts';
import { readText } from '../formats/read-text.ts';
import type { Catalog } from './catalog.ts';
import { checkRecipe } from './check-recipe.ts';
import type { RecipeInput } from './recipe-input.ts';

const MOST_CHARACTERS = 1_000_000;

/** Reads and checks a recipe in YAML, or in JSON, which is YAML too. */
export async function readRecipe(file: string, catalog: Catalog): Promise<RecipeInput> {
  const { text } = await readText(file);
  if (text.length > MOST_CHARACTERS) throw new InputError('too large for a recipe: the limit is 1 MB.', { file });
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, prettyErrors: false });
  const placeAt = (offset: number | undefined): Place => ({
    file,
    line: offset === undefined ? undefined : lineCounter.linePos(offset).line,
  });
  const [error] = document.errors;
  if (error) throw new InputError(`not valid YAML: ${error.message}.`, placeAt(error.pos[0]));

  function locate(path: PropertyKey[]): Place {
    const node: unknown = document.getIn(path, true);
    if (isNode(node)) return placeAt(node.range?.[0]);
    return path.length > 0 ? locate(path.slice(0, -1)) : { file };
  }

  let value: unknown;
  try {
    value = document.toJS();
  } catch (cause) {
    throw new InputError(`not valid YAML: ${(cause as Error).message}.`, { file });
  }
  return { name: parse(file).name, ...checkRecipe(value, catalog, locate) };
}
